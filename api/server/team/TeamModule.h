// Members, roles and invitations.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module teamModule();

void addMemberRoutes(RouteTable &routes, const Services &services);
void addMembershipRoutes(RouteTable &routes);
void addRoleAssignmentRoutes(RouteTable &routes);
void addRoleRoutes(RouteTable &routes);
void addOfferRoutes(RouteTable &routes, const Services &services);
void addInvitationRoutes(RouteTable &routes, const Services &services);
void addJoiningRoutes(RouteTable &routes);

// For whoever manages any part of the team. Row security shows them that part alone.
inline Route teamRead(const char *path)
{
    return {.method = "GET",
            .path = path,
            .permission = permissions::TeamManage,
            .permissionAnywhere = true,
            .refusal = &problems::IdentityActionForbidden};
}

// A list that an API key may read too.
inline Route teamList(const char *path)
{
    Route route = teamRead(path);
    route.admitsApiKey = true;
    return route;
}

// An organization's commands on its team run one at a time, so what one has checked holds until it commits.
inline Route teamCommand(const char *method, const char *path, Denial denial)
{
    Route route = teamRead(path);
    route.method = method;
    route.denial = denial;
    route.locksAdministration = true;
    route.takesDryRun = true;
    return route;
}

inline Route ownerCommand(const char *method, const char *path, Denial denial)
{
    Route route = teamCommand(method, path, denial);
    route.permission = permissions::AccountManage;
    route.permissionAnywhere = false;
    return route;
}

} // namespace orgdesk::server
