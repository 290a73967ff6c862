// Members, roles and invitations.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module teamModule();

} // namespace orgdesk::server
