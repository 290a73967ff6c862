// A support agent's time-limited entry into an organization as one of its members.
#pragma once

#include "api/client/Reply.h"
#include "api/contract/Id.h"

#include <QDateTime>

namespace orgdesk {

struct Visit
{
    OrganizationId organizationId{};
    QString accessToken{};
    QString memberName{};
    QDateTime endsAt{};
    bool isReadOnly = true;
    // Tells the server that the visit is over. Called by End, and when the window closes.
    std::function<Reply<Done>()> end{};
};

} // namespace orgdesk
