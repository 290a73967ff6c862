#include "api/contract/actions/TeamActions.h"
#include "api/contract/problems/TeamProblems.h"
#include "api/server/team/Assignment.h"
#include "api/server/team/ScopeFields.h"
#include "api/server/team/TeamModule.h"

namespace orgdesk::server {
namespace {

// A vertical that is not run there, and a last day that has passed, are left to the database to refuse.
void requireOfferable(TenantTransaction &tx, const Offer &offer, bool mayBeAdministrative = false)
{
    const QString refusal = tx.query("SELECT identity.offer_refusal($1, $2, $3, $4, $5)",
                                     {offer.roleId, offer.scope.kindName(), offer.scope.id,
                                      offer.scope.includeDescendants, offer.endsOn})
                                .one()
                                .text();
    if (refusal == "unavailable")
        throw Problem(problems::RoleAssignmentRefused);
    if (refusal == "privilege" && !mayBeAdministrative)
        refusePrivilege();
}

void insertScope(TenantTransaction &tx, RoleAssignmentId assignment, const Scope &scope)
{
    tx.enqueue(R"(INSERT INTO identity.access_scopes
                      (organization_id, role_assignment_id, kind, place_id, include_descendants)
                  VALUES ($1, $2, $3, $4, $5))",
               {tx.organizationId(), assignment, scope.kindName(), scope.id, scope.includeDescendants});
}

// Adds a place, if one is given and new, and then removes others. A scope is never edited in place.
void changePlaces(TenantTransaction &tx, const Assignment &assignment, const std::optional<Scope> &added,
                  const QList<Assignment::Place> &removed)
{
    QList<AnyId> removedIds;
    for (const Assignment::Place &place : removed)
        removedIds.append(place.accessScopeId);
    if (added && !assignment.appliesAt(*added))
        insertScope(tx, assignment.id, *added);

    // Read ahead of the deletion, after which the caller may no longer see the member.
    const QString after = tx.query(R"(
        SELECT string_agg(identity.scope_as_text(kind, place_id, include_descendants), ',' ORDER BY place_id)
        FROM identity.access_scopes WHERE role_assignment_id = $1 AND id <> ALL ($2))",
                                   {assignment.id, removedIds})
                              .one()
                              .text();
    if (tx.query("DELETE FROM identity.access_scopes WHERE id = ANY ($1)", {removedIds}).affected()
        != removedIds.size()) {
        refusePrivilege();
    }
    const auto orNone = [](const QString &text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    assignment.audit(tx, actions::RoleAssignmentScopeChanged,
                     {{"role_assignment.scope", orNone(assignment.placesAsText), orNone(after)}});
}

Assignment::Place findPlace(const Assignment &assignment, AnyId accessScopeId)
{
    for (const Assignment::Place &place : assignment.places) {
        if (place.accessScopeId == accessScopeId)
            return place;
    }
    throw Problem(problems::RoleAssignmentNotFound);
}

QJsonValue dayOrNull(QDate day)
{
    return day.isValid() ? day.toString(Qt::ISODate) : QJsonValue();
}

Response assignRole(TenantTransaction &tx, const Request &request)
{
    const auto member = request.pathId<MembershipId>("membershipId");
    const Offer offer = readOffer(request.body({"roleId", "scope", "endsOn"}));
    requireRolesChangeable(tx, member);
    requireOfferable(tx, offer);

    if (const auto held = findAssignment(tx, member, offer.roleId)) {
        if (held->appliesAt(offer.scope) && held->endsOn == offer.endsOn)
            return Response::ok(held->describe(offer.scope));
        throw Problem(problems::RoleAlreadyAssigned).withMember("roleAssignmentId", held->id.toJson());
    }

    const auto id = RoleAssignmentId::random();
    tx.enqueue(R"(INSERT INTO identity.role_assignments (id, organization_id, membership_id, role_id, ends_on)
                  VALUES ($1, $2, $3, $4, $5))",
               {id, tx.organizationId(), member, offer.roleId, offer.endsOn});
    insertScope(tx, id, offer.scope);

    const Assignment assignment = findAssignment(tx, id);
    QList<AuditChange> changes{{.attribute = "role_assignment.scope", .after = assignment.placesAsText}};
    if (offer.endsOn.isValid())
        changes.append({.attribute = "role_assignment.ends_on", .after = dayOrNull(offer.endsOn)});
    assignment.audit(tx, actions::RoleAssignmentCreated, changes);
    return Response::created(assignment.describe(offer.scope));
}

// Moves the one place that accessScopeId names, or else makes the scope the role's only place.
Response changeScope(TenantTransaction &tx, const Request &request)
{
    const Fields body = request.body({"scope", "accessScopeId"});
    const Scope scope = readScope(body["scope"]);
    const auto only = body["accessScopeId"].optionalId<AnyId>();
    const Assignment assignment = findAssignment(tx, request.pathId<RoleAssignmentId>("roleAssignmentId"));
    requireRolesChangeable(tx, assignment.membershipId);
    if (!assignment.isWhollyManaged && (!only || assignment.isAdministrative))
        refusePrivilege();

    QList<Assignment::Place> replaced = only ? QList{findPlace(assignment, *only)} : assignment.places;
    replaced.removeIf([&](const Assignment::Place &place) { return place.scope == scope; });
    if (!replaced.isEmpty()) {
        // An owner may be narrowed to a place. Only a promotion widens one to the whole organization.
        const bool narrowsOwner = assignment.isAdministrative && scope.kind != Scope::Kind::Organization;
        requireOfferable(tx, {assignment.roleId, scope, assignment.endsOn}, narrowsOwner);
        changePlaces(tx, assignment, scope, replaced);
    }
    return Response::ok(assignment.describe(scope));
}

Response addPlace(TenantTransaction &tx, const Request &request)
{
    const Scope scope = readScope(request.body({"scope"})["scope"]);
    const Assignment assignment = findAssignment(tx, request.pathId<RoleAssignmentId>("roleAssignmentId"));
    requireRolesChangeable(tx, assignment.membershipId);
    if (assignment.appliesAt(scope))
        return Response::ok(assignment.describe(scope));

    requireOfferable(tx, {assignment.roleId, scope, assignment.endsOn});
    changePlaces(tx, assignment, scope, {});
    return Response::created(assignment.describe(scope));
}

// The role goes with its last place.
Response removePlace(TenantTransaction &tx, const Request &request)
{
    const auto accessScopeId = request.pathId<AnyId>("accessScopeId");
    const Assignment assignment = findAssignment(tx, request.pathId<RoleAssignmentId>("roleAssignmentId"));
    const Assignment::Place place = findPlace(assignment, accessScopeId);
    if (assignment.isWhollyManaged && assignment.places.size() == 1)
        revokeAssignment(tx, assignment);
    else
        changePlaces(tx, assignment, std::nullopt, {place});
    return Response::ok(assignment.describe(place.scope));
}

Response changeLastDay(TenantTransaction &tx, const Request &request)
{
    const Field field = request.body({"endsOn"})["endsOn"];
    if (!field.isPresent())
        field.refuse("Give a last day, or null for none.");
    const QDate endsOn = field.optionalDate().value_or(QDate());
    const Assignment assignment = findAssignment(tx, request.pathId<RoleAssignmentId>("roleAssignmentId"));
    requireRolesChangeable(tx, assignment.membershipId);

    if (endsOn != assignment.endsOn) {
        if (!assignment.isWhollyManaged
            || !tx.query("SELECT identity.may_grant_assignment($1, $2)", {assignment.id, endsOn})
                    .one()
                    .boolean()) {
            refusePrivilege();
        }
        tx.enqueue("UPDATE identity.role_assignments SET ends_on = $2 WHERE id = $1",
                   {assignment.id, endsOn});
        assignment.audit(tx, actions::RoleAssignmentEndChanged,
                         {{"role_assignment.ends_on", dayOrNull(assignment.endsOn), dayOrNull(endsOn)}});
    }
    QJsonObject description = assignment.describe();
    description.insert("endsOn", dayOrNull(endsOn));
    return Response::ok(description);
}

Response revokeRole(TenantTransaction &tx, const Request &request)
{
    const Assignment assignment = findAssignment(tx, request.pathId<RoleAssignmentId>("roleAssignmentId"));
    revokeAssignment(tx, assignment);
    return Response::ok(assignment.describe());
}

} // namespace

void addRoleAssignmentRoutes(RouteTable &routes)
{
    const auto add = [&](const char *method, const char *path, const AuditAction &action,
                         TenantHandler handler) {
        routes.addTenant(teamCommand(method, path, {action, AssignmentKind, "roleAssignmentId"}),
                         std::move(handler));
    };
    routes.addTenant(teamCommand("POST", "/memberships/{membershipId}/role-assignments",
                                 {actions::RoleAssignmentCreated, "identity.membership", "membershipId"}),
                     assignRole);
    add("PATCH", "/role-assignments/{roleAssignmentId}", actions::RoleAssignmentEndChanged, changeLastDay);
    add("DELETE", "/role-assignments/{roleAssignmentId}", actions::RoleAssignmentRevoked, revokeRole);
    add("PATCH", "/role-assignments/{roleAssignmentId}/scope", actions::RoleAssignmentScopeChanged,
        changeScope);
    add("POST", "/role-assignments/{roleAssignmentId}/scopes", actions::RoleAssignmentScopeChanged, addPlace);
    add("DELETE", "/role-assignments/{roleAssignmentId}/scopes/{accessScopeId}",
        actions::RoleAssignmentScopeChanged, removePlace);
}

} // namespace orgdesk::server
