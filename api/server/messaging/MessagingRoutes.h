// The routes of the messaging module.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

void addMailSettingsRoutes(RouteTable &routes, const Services &services);

// The page that an invitation's link opens.
void addJoinPageRoutes(RouteTable &routes);

} // namespace orgdesk::server
