#include "api/contract/problems/PlatformProblems.h"
#include "api/server/jobs/JobsModule.h"

namespace orgdesk::server {
namespace {

Response readUsage(TenantTransaction &tx, const Request &)
{
    return Response::ok(
        tx.lastQuery("SELECT platform.describe_usage($1)", {tx.organizationId()}).one().json());
}

Response readUsageAsStaff(StaffTransaction &tx, const Request &request)
{
    const Row usage = tx.lastQuery("SELECT platform.describe_usage_as_staff($1)",
                                   {request.pathId<OrganizationId>("organizationId")})
                          .one();
    if (usage.isNull())
        throw Problem(problems::OrganizationNotFound);
    return Response::ok(usage.json());
}

} // namespace

void addUsageRoutes(RouteTable &routes)
{
    routes.addTenant({.method = "GET", .path = "/usage", .permission = permissions::AccountManage},
                     readUsage);
    routes.addStaff({.method = "GET", .path = "/platform-admin/organizations/{organizationId}/usage"},
                    readUsageAsStaff);
}

} // namespace orgdesk::server
