// Accounts, sessions and second factors.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module accountModule();

void addSignUpRoutes(RouteTable &routes, const Services &services);
void addSessionRoutes(RouteTable &routes, const Services &services);
void addPasswordRoutes(RouteTable &routes, const Services &services);
void addAccountRoutes(RouteTable &routes, const Services &services);
void addSecondFactorRoutes(RouteTable &routes, const Services &services);
void addSignInPolicyRoutes(RouteTable &routes);

} // namespace orgdesk::server
