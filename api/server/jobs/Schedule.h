// The jobs that the server runs by the clock.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

BackgroundTask schedulerTask();

} // namespace orgdesk::server
