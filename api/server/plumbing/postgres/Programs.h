// Finds PostgreSQL's programs: where Debian keeps each version, or else on the path. All throw StartupError.
#pragma once

#include <QString>

namespace orgdesk::server {

// For the embedded cluster: of exactly that major version or, for 0, the newest.
QString clusterProgram(const QString &name, int majorVersion = 0);

// pg_dump refuses a newer server, and a needlessly new one writes what an older pg_restore cannot read.
QString dumpProgram(int serverMajorVersion);

// The newest reads every archive that the others do.
QString newestClientProgram(const QString &name);

} // namespace orgdesk::server
