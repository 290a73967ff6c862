// Who has access and why, what a change would do, and what needs attention.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module accessModule();

void addAccessRoutes(RouteTable &routes, const Services &services);
void addAuthorizationRoutes(RouteTable &routes);
void addOverviewRoutes(RouteTable &routes, const Services &services);

// For whoever manages any part of the team. Row security shows them that part alone.
inline Route accessRead(const char *path)
{
    return {.method = "GET",
            .path = path,
            .permission = permissions::TeamManage,
            .permissionAnywhere = true,
            .refusal = &problems::IdentityActionForbidden};
}

} // namespace orgdesk::server
