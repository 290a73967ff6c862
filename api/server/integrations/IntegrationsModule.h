// What other services rely on: forward authentication, API keys and token revocation.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module integrationsModule();

void addForwardAuthenticationRoutes(RouteTable &routes, const Services &services);
void addApiKeyRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
