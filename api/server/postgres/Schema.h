// Brings a database up to the schema that ships in this program, or checks that it is there.
#pragma once

#include "api/server/postgres/Connection.h"

#include <functional>

namespace orgdesk::server {

// Applies the missing migrations and any changed logic, as the owner role, all or nothing. `beforeUpgrade`
// runs first if a database that is in use is about to be migrated. Answers the names of what was applied.
QStringList migrateSchema(Connection &owner, const std::function<void()> &beforeUpgrade = {});

// Throws StartupError unless the database has exactly this program's schema.
void requireCurrentSchema(Connection &connection);

} // namespace orgdesk::server
