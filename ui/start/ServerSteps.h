// The steps that choose a server.
#pragma once

#include "ui/start/Step.h"

namespace orgdesk {

class StartWindow;

class WelcomeStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(WelcomeStep)

public:
    explicit WelcomeStep(StartWindow &window);
};

class ConnectStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(ConnectStep)

public:
    explicit ConnectStep(StartWindow &window);
};

class WaitingStep : public Step
{
public:
    explicit WaitingStep(const QString &text);
};

} // namespace orgdesk
