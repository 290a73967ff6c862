// The gateway module's routes, a function for each file.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

void addForwardAuthenticationRoutes(RouteTable &routes, const Services &services);
void addApiKeyRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
