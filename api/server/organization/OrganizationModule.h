// An organization's profile, structure and assignment history.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module organizationModule();

} // namespace orgdesk::server
