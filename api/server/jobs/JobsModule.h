// Work that runs by the clock, and the usage figures that it gathers.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module jobsModule();

void addUsageRoutes(RouteTable &routes);

} // namespace orgdesk::server
