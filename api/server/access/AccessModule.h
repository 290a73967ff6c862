// Who has access and why, what a change would do, and what needs attention.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module accessModule();

} // namespace orgdesk::server
