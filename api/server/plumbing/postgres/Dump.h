// Orgdesk's part of a database as a pg_dump archive, and back. Both throw StartupError.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"

namespace orgdesk::server {

// Other users' schemas and extensions in the same database are left out.
void dumpDatabase(const DatabaseAddress &owner, const QString &archive);

// All or nothing. It writes its working files beside the archive.
void loadDump(const DatabaseAddress &owner, const QString &archive);

} // namespace orgdesk::server
