#include "api/server/live/LiveModule.h"

#include "api/server/live/ChangeStreams.h"

namespace orgdesk::server {
namespace {

constexpr Option ChangesDatabaseUrl{
    "changes-database-url", "URL",
    "The runtime role without a pooler, for LISTEN, if --database-url is PgBouncer."};

void addChangeStreamRoute(RouteTable &routes, const Services &services)
{
    const auto streams = std::make_shared<ChangeStreams>([&services] {
        return services.settings.isSet(ChangesDatabaseUrl)
                   ? DatabaseAddress{services.settings.value(ChangesDatabaseUrl)}
                   : services.database(DatabaseRole::Runtime);
    });
    routes.addTenant(
        {.method = "GET", .path = "/changes"}, [streams](TenantTransaction &tx, const Request &) {
            const auto open = [streams, organization = tx.organizationId(), caller = tx.caller()](
                                  QIODevice *socket) { streams->open(socket, organization, caller); };
            // The header keeps nginx from holding events back.
            return Response::stream("text/event-stream", open).withHeader("X-Accel-Buffering", "no");
        });
}

} // namespace

Module liveModule()
{
    return {.addRoutes = addChangeStreamRoute, .options = {ChangesDatabaseUrl}};
}

} // namespace orgdesk::server
