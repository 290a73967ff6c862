// One file that holds a dump of the database and the keys that go with it.
#pragma once

#include <QString>

namespace orgdesk::server {

class Databases;

// Works while the server serves. The file must not exist, and gets mode 0600. Both throw StartupError.
void writeBackup(const Databases &databases, const QString &keysDirectory, const QString &path);

// Only into a database that holds no Orgdesk, and all or nothing.
void restoreBackup(const Databases &databases, const QString &keysDirectory, const QString &path);

} // namespace orgdesk::server
