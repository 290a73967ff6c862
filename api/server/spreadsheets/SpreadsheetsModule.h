// Imports and exports.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

Module spreadsheetsModule();

} // namespace orgdesk::server
