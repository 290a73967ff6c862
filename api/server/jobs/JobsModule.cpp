#include "api/server/jobs/JobsModule.h"

#include "api/server/jobs/Schedule.h"

namespace orgdesk::server {

Module jobsModule()
{
    return {.addRoutes = [](RouteTable &routes, const Services &) { addUsageRoutes(routes); },
            .tasks = [](const Services &) { return QList<BackgroundTask>{schedulerTask()}; }};
}

} // namespace orgdesk::server
