// Imports outlets: every row is tried on the chain in memory, and what changed is then stored set by set.
#pragma once

#include "api/server/spreadsheets/engine/Import.h"

namespace orgdesk::server {

ImportKind outletImport();

} // namespace orgdesk::server
