// The events module's routes, a function for each file.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

void addWebhookRoutes(RouteTable &routes, const Services &services);
void addUsageRoutes(RouteTable &routes);
void addChangeStreamRoute(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
