// One role at one place, as an invitation offers it or a manager assigns it.
#pragma once

#include "api/contract/team/Scope.h"

#include <QDate>

namespace orgdesk {

inline constexpr int MaxRolesPerInvitation = 5;
inline constexpr int DefaultInvitationDays = 7;
inline constexpr int MaxInvitationDays = 30;

struct Offer
{
    RoleId roleId;
    Scope scope{};
    QDate endsOn{}; // the last day of a temporary role; invalid for one without an end

    QJsonObject toJson() const
    {
        QJsonObject json{{"roleId", roleId.toJson()}, {"scope", scope.toJson()}};
        if (endsOn.isValid())
            json.insert("endsOn", endsOn.toString(Qt::ISODate));
        return json;
    }
};

} // namespace orgdesk
