#include "api/server/access/AccessModule.h"

#include "api/contract/problems/PlatformProblems.h"

namespace orgdesk::server {
namespace {

Response answerWithImpact(TenantTransaction &tx, const Request &request, const TenantHandler &command)
{
    tx.enqueue("SELECT identity.begin_rehearsal()");
    Response response = command(tx, request);
    if (response.problem())
        return response;
    return response.withMeta("impact", tx.query("SELECT identity.describe_impact()").one().json().toObject());
}

QList<ConstraintRule> decisionConstraints()
{
    using namespace problems;
    return {
        {"platform_operation_tenant_context_missing", &TenantContextRejected},
        {"platform_operation_permission_missing", &IdentityActionForbidden},
        {"platform_operation_scope_unavailable", &ScopeUnavailable},
        {"platform_operation_capability_not_entitled", &CapabilityNotEntitled},
        {"platform_operation_outlet_not_operational", &OutletNotOperational},
        {"platform_operation_vertical_inactive", &OperationVerticalInactive},
    };
}

} // namespace

Module accessModule()
{
    return {.addRoutes =
                [](RouteTable &routes, const Services &services) {
                    addAccessRoutes(routes, services);
                    addOverviewRoutes(routes, services);
                    addAuthorizationRoutes(routes);
                    routes.observeDryRuns(answerWithImpact);
                },
            .constraints = decisionConstraints()};
}

} // namespace orgdesk::server
