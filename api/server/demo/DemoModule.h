// The command that makes an invented chain.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module demoModule();

} // namespace orgdesk::server
