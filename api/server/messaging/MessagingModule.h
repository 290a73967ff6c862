// The security outbox, its delivery and the page for joining.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module messagingModule();

} // namespace orgdesk::server
