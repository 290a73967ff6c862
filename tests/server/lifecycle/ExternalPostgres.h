// Stands for a managed PostgreSQL: it asks for passwords, has no Orgdesk roles, and its administrator is no
// superuser. It is another server's cluster.
#pragma once

#include "tests/support/Sql.h"

namespace orgdesk::test {

class ExternalPostgres
{
public:
    ExternalPostgres();

    void createDatabase(const QString &name);
    QString url(const QString &user, const QString &database) const;

    // With the keys in `folder`, in a folder named for the database.
    QStringList ownerFlags(const QString &database, const QTemporaryDir &folder) const;
    QStringList servingFlags(const QString &database, const QTemporaryDir &folder) const;

    QString socketDirectory() const { return m_host.dataDirectory() + "/socket"; }

private:
    TestServer m_host{{"--no-worker"}};
    Sql m_superuser{"postgres", m_host};
};

} // namespace orgdesk::test
