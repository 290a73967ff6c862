// The groups of routes that make up the platform module, one source file each.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

void addProvisioningRoutes(RouteTable &routes, const Services &services);
void addContextRoutes(RouteTable &routes, const Services &services);
void addAuthorizationRoutes(RouteTable &routes);

// For staff.
void addSupportOrganizationRoutes(RouteTable &routes, const Services &services);
void addEntitlementRoutes(RouteTable &routes);
void addImpersonationRoutes(RouteTable &routes, const Services &services);
void addSupportMessageRoutes(RouteTable &routes, const Services &services);
void addSupportPeopleRoutes(RouteTable &routes, const Services &services);
void addCatalogRoutes(RouteTable &routes);
void addPlanRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
