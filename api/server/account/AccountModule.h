// Accounts, sessions and second factors.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module accountModule();

} // namespace orgdesk::server
