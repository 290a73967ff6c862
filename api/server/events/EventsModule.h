// Events, jobs, webhooks and live changes.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module eventsModule();

} // namespace orgdesk::server
