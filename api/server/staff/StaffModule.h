// Support staff: who they are, and what they read and do in any organization.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module staffModule();

} // namespace orgdesk::server
