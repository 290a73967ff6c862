// The command that makes an invented chain.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module demoModule();

} // namespace orgdesk::server
