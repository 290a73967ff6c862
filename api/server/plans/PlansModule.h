// Plans, the catalogue that they draw on, and what each organization is entitled to.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module plansModule();

void addCatalogRoutes(RouteTable &routes);
void addPlanRoutes(RouteTable &routes, const Services &services);
void addEntitlementRoutes(RouteTable &routes);

} // namespace orgdesk::server
