// Imports a team: each person is invited by the very command that invites one.
#pragma once

#include "api/server/spreadsheets/Import.h"

namespace orgdesk::server {

class Keys;

ImportKind teamImport(const Keys &keys);

} // namespace orgdesk::server
