#include "api/server/team/Assignment.h"

#include "api/contract/actions/TeamActions.h"
#include "api/contract/problems/TeamProblems.h"
#include "api/server/plumbing/http/Problem.h"

#include <algorithm>

namespace orgdesk::server {
namespace {

std::optional<Assignment> assignmentWhere(TenantTransaction &tx, const QByteArray &condition,
                                          Parameters parameters)
{
    const Rows rows = tx.query(R"(
        SELECT a.id, a.membership_id, a.role_id, r.code, a.ends_on,
               identity.is_administrative(a.role_id) AS administrative,
               identity.may_change_roles_of(a.membership_id)
                   AND identity.may_grant_assignment(a.id, a.ends_on) AS wholly_managed,
               seen.places, seen.as_text
        FROM identity.role_assignments a
        JOIN identity.roles r ON r.id = a.role_id,
        LATERAL (SELECT json_agg(json_build_object(
                            'id', s.id, 'scope', identity.describe_scope(s.kind, s.place_id, s.include_descendants))),
                        string_agg(identity.scope_as_text(s.kind, s.place_id, s.include_descendants), ','
                                   ORDER BY s.place_id)
                 FROM identity.access_scopes s WHERE s.role_assignment_id = a.id) seen (places, as_text)
        WHERE a.expires_at > reference.now() AND )"
                                   + condition,
                               std::move(parameters));
    if (rows.isEmpty())
        return std::nullopt;

    const Row row = rows.one();
    Assignment assignment{.id = row.id<RoleAssignmentId>("id"),
                          .membershipId = row.id<MembershipId>("membership_id"),
                          .roleId = row.id<RoleId>("role_id"),
                          .roleCode = row.text("code"),
                          .endsOn = row.date("ends_on"),
                          .isAdministrative = row.boolean("administrative"),
                          .isWhollyManaged = row.boolean("wholly_managed"),
                          .places = {},
                          .placesAsText = row.text("as_text")};
    for (const QJsonValue place : row.json("places").toArray())
        assignment.places.append({AnyId::fromJson(place["id"]), Scope::fromJson(place["scope"])});
    return assignment;
}

Assignment foundAssignment(const std::optional<Assignment> &assignment)
{
    if (!assignment)
        throw Problem(problems::RoleAssignmentNotFound);
    return *assignment;
}

} // namespace

bool Assignment::appliesAt(const Scope &scope) const
{
    return std::ranges::any_of(places, [&](const Place &place) { return place.scope == scope; });
}

QJsonObject Assignment::describe() const
{
    return {
        {"roleAssignmentId", id.toJson()}, {"membershipId", membershipId.toJson()}, {"roleCode", roleCode}};
}

QJsonObject Assignment::describe(const Scope &scope) const
{
    QJsonObject description = describe();
    description.insert("scope", scope.toJson());
    return description;
}

void Assignment::audit(TenantTransaction &tx, const AuditAction &action, QList<AuditChange> changes,
                       const std::optional<QString> &reason) const
{
    const bool isGone = &action == &actions::RoleAssignmentRevoked;
    const auto fact = [isGone](const QString &attribute, const QJsonValue &value) {
        return isGone ? AuditChange{.attribute = attribute, .before = value}
                      : AuditChange{.attribute = attribute, .after = value};
    };
    changes.prepend(fact("role_assignment.role_code", roleCode));
    changes.prepend(fact("role_assignment.membership_id", membershipId.toJson()));
    recordAudit(tx, {action, AssignmentKind, id.uuid(), changes, reason});
}

Assignment findAssignment(TenantTransaction &tx, RoleAssignmentId id)
{
    return foundAssignment(assignmentWhere(tx, "a.id = $1", {id}));
}

Assignment findOwnership(TenantTransaction &tx, MembershipId owner)
{
    return foundAssignment(
        assignmentWhere(tx, "a.membership_id = $1 AND a.role_id = identity.owner_role_id()", {owner}));
}

std::optional<Assignment> findAssignment(TenantTransaction &tx, MembershipId member, RoleId role)
{
    return assignmentWhere(tx, "a.membership_id = $1 AND a.role_id = $2", {member, role});
}

void requireRolesChangeable(TenantTransaction &tx, MembershipId member)
{
    const auto row =
        tx.query(
              "SELECT status, identity.may_change_roles_of(id) AS allowed FROM identity.memberships WHERE id = $1",
              {member})
            .first();
    if (!row)
        throw Problem(problems::MembershipNotFound);
    if (!row->boolean("allowed"))
        refusePrivilege();
    if (row->text("status") != "active")
        throw Problem(problems::MembershipNotActive);
}

void refusePrivilege()
{
    throw Problem(problems::RoleAssignmentPrivilegeExceeded).asDenial("privilege_exceeded");
}

void revokeAssignment(TenantTransaction &tx, const Assignment &assignment,
                      const std::optional<QString> &reason)
{
    if (!assignment.isWhollyManaged)
        refusePrivilege();
    assignment.audit(tx, actions::RoleAssignmentRevoked,
                     {{.attribute = "role_assignment.scope", .before = assignment.placesAsText}}, reason);
    tx.enqueue("DELETE FROM identity.role_assignments WHERE id = $1", {assignment.id});
}

} // namespace orgdesk::server
