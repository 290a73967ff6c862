// The audit trail and its hash chain.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module auditModule();

void addAuditRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
