// Leads the owner of a new organization from nothing to outlets with a team.
#pragma once

#include "ui/widgets/basics/Card.h"

#include <QCoreApplication>

namespace orgdesk {

class Workspace;
struct Overview;

class FirstStepsCard : public Card
{
    Q_DECLARE_TR_FUNCTIONS(FirstStepsCard)

public:
    FirstStepsCard(Workspace &workspace, const Overview &overview);

    // Until there is an outlet and someone has been invited.
    static bool isNeeded(const Overview &overview);
};

} // namespace orgdesk
