// What other services rely on: forward authentication, API keys and token revocation.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module gatewayModule();

} // namespace orgdesk::server
