// The jobs that the server runs by the clock.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

BackgroundTask schedulerTask();

} // namespace orgdesk::server
