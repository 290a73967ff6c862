#include "api/contract/team/Member.h"

#include <QJsonArray>

namespace orgdesk {

HeldRole HeldRole::fromJson(const QJsonObject &json)
{
    return {.assignmentId = RoleAssignmentId::fromJson(json["roleAssignmentId"]),
            .accessScopeId = AccessScopeId::fromJson(json["accessScopeId"]),
            .roleId = RoleId::fromJson(json["roleId"]),
            .code = json["code"].toString(),
            .name = json["name"].toString(),
            .isRetired = json["retired"].toBool(),
            .endsOn = QDate::fromString(json["endsOn"].toString(), Qt::ISODate),
            .scope = Scope::fromJson(json["scope"]),
            .placeName = json["place"]["name"].toString(),
            .isPlaceActive = json["place"]["status"].toString("active") == u"active"};
}

std::optional<HeldRole> Member::ownership() const
{
    for (const HeldRole &role : roles) {
        if (role.isOwnerRole() && role.scope.kind == Scope::Kind::Organization)
            return role;
    }
    return std::nullopt;
}

Member Member::fromJson(const QJsonObject &json)
{
    static const QStringList statuses{"active", "suspended", "ended"};
    const auto instant = [&](QStringView key) {
        return QDateTime::fromString(json[key].toString(), Qt::ISODate);
    };
    Member member{.id = MembershipId::fromJson(json["membershipId"]),
                  .displayName = json["displayName"].toString(),
                  .identifiers = {},
                  .status = Status(qMax(0, int(statuses.indexOf(json["status"].toString())))),
                  .joinedAt = instant(u"joinedAt"),
                  .suspendedAt = instant(u"suspendedAt"),
                  .endedAt = instant(u"endedAt"),
                  .roles = {},
                  .isManageable = json["manageable"].toBool()};
    for (const QJsonValue identifier : json["identifiers"].toArray())
        member.identifiers.append(identifier["value"].toString());
    for (const QJsonValue role : json["roleAssignments"].toArray())
        member.roles.append(HeldRole::fromJson(role.toObject()));
    return member;
}

Seats Seats::fromMeta(const QJsonObject &meta)
{
    const QJsonValue limit = meta["seats"]["limit"];
    return {meta["seats"]["used"].toInteger(),
            limit.isDouble() ? std::optional(limit.toInteger()) : std::nullopt};
}

} // namespace orgdesk
