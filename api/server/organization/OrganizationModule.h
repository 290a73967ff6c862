// An organization's profile, structure and assignment history.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module organizationModule();

} // namespace orgdesk::server
