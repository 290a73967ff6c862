// The staff module's routes, a function for each file.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

void addSupportOrganizationRoutes(RouteTable &routes, const Services &services);
void addImpersonationRoutes(RouteTable &routes, const Services &services);
void addSupportMessageRoutes(RouteTable &routes, const Services &services);
void addSupportPeopleRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
