// Provisioning, plans, authorization and the support console.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module platformModule();

} // namespace orgdesk::server
