#include "api/server/events/EventOptions.h"
#include "api/server/events/EventRoutes.h"
#include "api/server/events/live/ChangeStreams.h"

namespace orgdesk::server {

void addChangeStreamRoute(RouteTable &routes, const Services &services)
{
    const auto streams = std::make_shared<ChangeStreams>([&services] {
        return services.settings.isSet(options::ChangesDatabaseUrl)
                   ? DatabaseAddress{services.settings.value(options::ChangesDatabaseUrl)}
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

} // namespace orgdesk::server
