#include "api/contract/problems/TeamProblems.h"
#include "api/server/plumbing/routing/PagedQuery.h"
#include "api/server/team/MemberFilter.h"
#include "api/server/team/TeamModule.h"

namespace orgdesk::server {
namespace {

// One expression and not a function, so that row security is evaluated once for a page and not for each
// member. Rows become JSON at half the cost of json_build_object().
const QByteArray MemberItem = R"(
    (SELECT to_json(member) FROM (
        SELECT m.id AS "membershipId", m.display_name AS "displayName", m.identifiers, m.status,
               m.joined_at AS "joinedAt", m.suspended_at AS "suspendedAt", m.ended_at AS "endedAt",
               ARRAY(SELECT held FROM (
                   SELECT a.id AS "roleAssignmentId", s.id AS "accessScopeId", r.id AS "roleId", r.code, r.name,
                          r.vertical_code AS "verticalCode", r.status <> 'active' AS retired,
                          a.assigned_at AS "assignedAt", a.ends_on AS "endsOn",
                          (SELECT scope FROM (SELECT s.kind, s.place_id AS id,
                                                     s.include_descendants AS "includeDescendants") scope),
                          CASE WHEN s.place_id IS NOT NULL THEN (
                              SELECT place FROM (SELECT p.code, p.name, p.status FROM identity.places p
                                                 WHERE p.kind = s.kind AND p.id = s.place_id) place) END AS place
                   FROM identity.role_assignments a
                   JOIN identity.access_scopes s ON s.role_assignment_id = a.id
                   JOIN identity.roles r ON r.id = a.role_id
                   WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())
                   ORDER BY a.assigned_at, r.code, s.place_id) held) AS "roleAssignments",
               (SELECT identity.caller_is_owner()) OR identity.may_change_status_of(m.id) AS manageable) member))";

Response listMembers(TenantTransaction &tx, const Request &request, const Keys &keys)
{
    PagedQuery query(
        {.item = MemberItem,
         .from = "identity.memberships m",
         .id = "m.id",
         .sortKeys = {{"joinedAt", "m.joined_at", "timestamptz"}, {"name", "m.sort_name", "text"}},
         .defaultSort = "-joinedAt"});
    Parameters bound;
    const QByteArray condition = memberCondition(tx, request, [&](Parameter value) {
        bound.push_back(value);
        return query.bind(std::move(value));
    });
    query.where(condition);
    if (request.query("total").flag())
        query.addMeta("total",
                      {"SELECT to_json(count(*)) FROM identity.memberships m WHERE " + condition, bound});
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
    routes.addTenant(teamList("/memberships").paged(MemberFilters).taking({"total"}),
                     [&keys = services.keys](TenantTransaction &tx, const Request &request) {
                         return listMembers(tx, request, keys);
                     });
    routes.addTenant(teamRead("/memberships/{membershipId}"), readMember);
    routes.addTenant({.method = "GET", .path = "/membership"}, readOwnMembership);
}

} // namespace orgdesk::server
