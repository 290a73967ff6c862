// The steps that sign a person in or up.
#pragma once

#include "ui/start/Step.h"

namespace orgdesk {

class StartWindow;
struct ServerInfo;

class SignInStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(SignInStep)

public:
    explicit SignInStep(StartWindow &window);
};

struct SignUpDetails
{
    QString name{};
    QString identifier{};
    QString password{};
};

class SignUpStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(SignUpStep)

public:
    explicit SignUpStep(StartWindow &window, const SignUpDetails &details = {});
};

class CodeStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(CodeStep)

public:
    CodeStep(StartWindow &window, const SignUpDetails &details, const QString &challengeId,
             const ServerInfo &server);

private:
    void explainDelivery(const StartWindow &window, const QString &identifier, const ServerInfo &server);

    QString m_challengeId;
};

} // namespace orgdesk
