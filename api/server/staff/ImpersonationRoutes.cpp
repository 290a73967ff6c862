#include "api/server/staff/StaffCommand.h"
#include "api/server/staff/StaffModule.h"

namespace orgdesk::server {
namespace {

constexpr int DefaultVisitMinutes = 30;
constexpr int MaxVisitMinutes = 60;

Response startImpersonation(const AccessTokens &tokens, StaffTransaction &tx, const Request &request)
{
    const Fields body = request.body({"membershipId", "minutes", "mayWrite", "reasonText"});
    const auto organizationId = request.pathId<OrganizationId>("organizationId");
    const auto membershipId = body["membershipId"].id<MembershipId>();
    const qint64 minutes =
        body["minutes"].hasValue() ? body["minutes"].integer(1, MaxVisitMinutes) : DefaultVisitMinutes;
    const bool mayWrite = body["mayWrite"].flag();

    const Row visit = tx.query("SELECT * FROM platform.start_impersonation_as_staff($1, $2, $3, $4, $5)",
                               {organizationId, membershipId, minutes, mayWrite, requiredReason(body)})
                          .one();

    const AccessClaims claims{.identityId = visit.id<IdentityId>("identity_id"),
                              .sessionId = tx.sessionId(),
                              .tenantId = organizationId,
                              .impersonationId = visit.id<ImpersonationId>("id"),
                              .actorId = tx.identityId(),
                              .issuedAt = visit.instant("started_at"),
                              .expiresAt = visit.instant("expires_at")};
    return Response::created(
        QJsonObject{{"impersonationId", claims.impersonationId.toJson()},
                    {"organizationId", organizationId.toJson()},
                    {"membershipId", membershipId.toJson()},
                    {"mayWrite", mayWrite},
                    {"accessToken", tokens.issue(claims)},
                    {"expiresIn", minutes * 60},
                    {"expiresAt", claims.expiresAt.toUTC().toString(Qt::ISODateWithMs)}});
}

Response endImpersonation(StaffTransaction &tx, const Request &request)
{
    tx.enqueue("SELECT platform.end_impersonation_as_staff($1)",
               {request.pathId<ImpersonationId>("impersonationId")});
    return Response::empty();
}

} // namespace

void addImpersonationRoutes(RouteTable &routes, const Services &services)
{
    // It takes no Idempotency-Key: keeping the answer would put a live token in the database.
    routes.addStaff({.method = "POST",
                     .path = "/platform-admin/organizations/{organizationId}/impersonations",
                     .elevated = true},
                    std::bind_front(startImpersonation, std::cref(services.tokens)));
    routes.addStaff(
        {.method = "POST", .path = "/platform-admin/impersonations/{impersonationId}/termination"},
        endImpersonation);
}

} // namespace orgdesk::server
