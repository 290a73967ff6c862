// What other services rely on: forward authentication, API keys and token revocation.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module integrationsModule();

} // namespace orgdesk::server
