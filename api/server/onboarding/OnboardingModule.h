// From the server's address to an organization: what the server offers, founding one, and entering it.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module onboardingModule();

void addProvisioningRoutes(RouteTable &routes, const Services &services);
void addContextRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
