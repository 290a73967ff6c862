// Members, roles and invitations.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module teamModule();

} // namespace orgdesk::server
