// A member of an organization, with the roles that the caller may see.
#pragma once

#include "api/contract/team/Scope.h"

#include <QDateTime>

namespace orgdesk {

using AccessScopeId = Id<struct AccessScopeTag>;

// One role at one of its places.
struct HeldRole
{
    RoleAssignmentId assignmentId;
    AccessScopeId accessScopeId;
    RoleId roleId;
    QString code;
    QString name;
    bool isRetired = false;
    QDate endsOn;
    Scope scope;
    QString placeName;
    bool isPlaceActive = true;

    bool isOwnerRole() const { return code == u"organization_owner"; }
    static HeldRole fromJson(const QJsonObject &json);
};

struct Member
{
    enum class Status { Active, Suspended, Ended };

    MembershipId id;
    QString displayName;
    QStringList identifiers; // emails, then phones
    Status status = Status::Active;
    QDateTime joinedAt;
    QDateTime suspendedAt;
    QDateTime endedAt;
    QList<HeldRole> roles;
    bool isManageable = false; // the caller may suspend, reactivate or end it

    // Their name, or failing that their email or phone.
    QString label() const { return displayName.isEmpty() ? identifiers.value(0) : displayName; }
    std::optional<HeldRole> ownership() const;
    static Member fromJson(const QJsonObject &json);
};

struct Seats
{
    qint64 used = 0;
    std::optional<qint64> limit;

    bool areFull() const { return limit && used >= *limit; }
    // From the meta of a page of members or invitations.
    static Seats fromMeta(const QJsonObject &meta);
};

} // namespace orgdesk
