// Brings a database up to the schema that ships in this program, or checks that it is there.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"

#include <functional>

namespace orgdesk::server {

// Applies the missing migrations and any changed logic, as the owner role, all or nothing. Requests wait
// meanwhile. It gives way to a long transaction, and tries again for as long as `patience`. `beforeUpgrade`
// runs first if a database that holds an Orgdesk is about to change. Answers the names of what was applied.
QStringList migrateSchema(Connection &owner, std::chrono::seconds patience,
                          std::function<void()> beforeUpgrade = {});

// Of any release.
bool holdsOrgdesk(Connection &connection);

// Throws StartupError unless the database has exactly this program's schema.
void requireCurrentSchema(Connection &connection);

} // namespace orgdesk::server
