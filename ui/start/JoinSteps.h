// The steps that take an invitation's link and accept what it offers.
#pragma once

#include "ui/start/Step.h"

namespace orgdesk {

class StartWindow;
struct JoinOffer;

class LinkStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(LinkStep)

public:
    explicit LinkStep(StartWindow &window);
};

class OfferStep : public Step
{
    Q_DECLARE_TR_FUNCTIONS(OfferStep)

public:
    explicit OfferStep(StartWindow &window);

private:
    void showOffer(const JoinOffer &offer);
    void offerToJoin();

    StartWindow &m_window;
};

} // namespace orgdesk
