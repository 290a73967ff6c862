// The routes of the messaging module.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

// What the server can deliver, and the mail settings that staff enter.
void addDeliveryRoutes(RouteTable &routes, const Services &services);

// The page that an invitation's link opens.
void addJoinPageRoutes(RouteTable &routes);

} // namespace orgdesk::server
