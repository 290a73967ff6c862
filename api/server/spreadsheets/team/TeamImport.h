// Imports a team: each person is invited by the very command that invites one.
#pragma once

#include "api/server/spreadsheets/engine/Import.h"

namespace orgdesk::server {

struct Services;

ImportKind teamImport(const Services &services);

} // namespace orgdesk::server
