// Imports and exports.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module spreadsheetsModule();

} // namespace orgdesk::server
