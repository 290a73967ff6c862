// The security outbox, its delivery and the page for joining.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module messagingModule();

} // namespace orgdesk::server
