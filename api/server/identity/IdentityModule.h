// Accounts, sessions and second factors.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module identityModule();

} // namespace orgdesk::server
