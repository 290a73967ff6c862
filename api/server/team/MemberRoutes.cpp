#include "api/contract/problems/TeamProblems.h"
#include "api/server/routing/PagedQuery.h"
#include "api/server/team/MemberFilter.h"
#include "api/server/team/TeamRoutes.h"

namespace orgdesk::server {
namespace {

// One expression and not a function, so that row security is evaluated once for a page and not for each
// member.
const QByteArray MemberItem = R"(
    json_build_object(
        'membershipId', m.id, 'displayName', m.display_name, 'identifiers', m.identifiers, 'status', m.status,
        'joinedAt', m.joined_at, 'suspendedAt', m.suspended_at, 'endedAt', m.ended_at,
        'roleAssignments', ARRAY(
            SELECT json_build_object(
                'roleAssignmentId', a.id, 'accessScopeId', s.id, 'roleId', r.id, 'code', r.code, 'name', r.name,
                'verticalCode', r.vertical_code, 'retired', r.status <> 'active',
                'assignedAt', a.assigned_at, 'endsOn', a.ends_on,
                'scope', identity.describe_scope(s.kind, s.place_id, s.include_descendants),
                'place', CASE WHEN s.place_id IS NOT NULL THEN (
                    SELECT json_build_object('code', p.code, 'name', p.name, 'status', p.status)
                    FROM identity.places p WHERE p.kind = s.kind AND p.id = s.place_id) END)
            FROM identity.role_assignments a
            JOIN identity.access_scopes s ON s.role_assignment_id = a.id
            JOIN identity.roles r ON r.id = a.role_id
            WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())
            ORDER BY a.assigned_at, r.code, s.place_id),
        'manageable', (SELECT identity.caller_is_owner()) OR identity.may_change_status_of(m.id)))";

Response listMembers(TenantTransaction &tx, const Request &request, const Keys &keys)
{
    PagedQuery query(
        {.item = MemberItem,
         .from = "identity.memberships m",
         .id = "m.id",
         .sortKeys = {{"joinedAt", "m.joined_at", "timestamptz"}, {"name", "m.sort_name", "text"}},
         .defaultSort = "-joinedAt"});
    query.where(memberCondition(tx, request, [&](Parameter value) { return query.bind(std::move(value)); }));
    query.addMeta("seats", {"SELECT identity.describe_seats($1)", {tx.organizationId()}});
    return query.answer(tx, request, keys);
}

Response readMember(TenantTransaction &tx, const Request &request)
{
    const auto member = tx.lastQuery("SELECT " + MemberItem + " FROM identity.memberships m WHERE m.id = $1",
                                     {request.pathId<MembershipId>("membershipId")})
                            .first();
    if (!member)
        throw Problem(problems::MembershipNotFound);
    return Response::ok(member->json());
}

Response readOwnMembership(TenantTransaction &tx, const Request &)
{
    const auto member =
        tx.lastQuery("SELECT " + MemberItem
                     + " FROM identity.memberships m WHERE m.id = identity.current_membership_id()")
            .first();
    if (!member)
        throw Problem(problems::TenantContextRejected);
    return Response::ok(member->json());
}

} // namespace

void addMemberRoutes(RouteTable &routes, const Services &services)
{
    routes.addTenant(teamList("/memberships"),
                     [&keys = services.keys](TenantTransaction &tx, const Request &request) {
                         return listMembers(tx, request, keys);
                     });
    routes.addTenant(teamRead("/memberships/{membershipId}"), readMember);
    routes.addTenant({.method = "GET", .path = "/membership"}, readOwnMembership);
}

} // namespace orgdesk::server
