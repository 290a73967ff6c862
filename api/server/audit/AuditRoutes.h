// Reading the audit trail: an owner's own, any organization's for staff, and the platform log.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

void addAuditRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
