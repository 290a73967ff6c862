// Tells open windows what kind of thing has changed.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module liveModule();

} // namespace orgdesk::server
