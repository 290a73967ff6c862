// The routes of API keys and of the gateway, a function for each file.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

void addForwardAuthenticationRoutes(RouteTable &routes, const Services &services);
void addApiKeyRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
