#include "api/server/access/AccessModule.h"

#include "api/server/access/AccessRoutes.h"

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

} // namespace

Module accessModule()
{
    return {.addRoutes = [](RouteTable &routes, const Services &services) {
        addAccessRoutes(routes, services);
        addOverviewRoutes(routes, services);
        routes.observeDryRuns(answerWithImpact);
    }};
}

} // namespace orgdesk::server
