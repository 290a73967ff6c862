#include "tests/server/lifecycle/ExternalPostgres.h"

namespace orgdesk::test {

ExternalPostgres::ExternalPostgres()
{
    m_superuser.runScript(
        "ALTER ROLE orgdesk_owner RENAME TO host_owner; ALTER ROLE orgdesk_runtime RENAME TO host_runtime;"
        "ALTER ROLE orgdesk_worker RENAME TO host_worker; CREATE ROLE managed LOGIN CREATEROLE");
    m_superuser.runScript(
        "COPY (VALUES ('local all orgdesk_runtime,orgdesk_worker scram-sha-256'), ('local all all trust')) TO '"
        + m_superuser.text("SHOW hba_file").toUtf8() + "'; SELECT pg_reload_conf()");
}

void ExternalPostgres::createDatabase(const QString &name)
{
    m_superuser.runScript("CREATE DATABASE " + name.toLatin1() + " OWNER managed");
}

QString ExternalPostgres::url(const QString &user, const QString &database) const
{
    return m_host.databaseUrl("postgres").replace("postgres@/orgdesk", user + "@/" + database);
}

QStringList ExternalPostgres::ownerFlags(const QString &database, const QTemporaryDir &folder) const
{
    return {"--keys-dir", folder.filePath(database), "--owner-database-url", url("managed", database)};
}

QStringList ExternalPostgres::servingFlags(const QString &database, const QTemporaryDir &folder) const
{
    return {"--keys-dir",
            folder.filePath(database),
            "--database-url",
            url("orgdesk_runtime:runtime-secret", database),
            "--worker-database-url",
            url("orgdesk_worker:worker-secret", database)};
}

} // namespace orgdesk::test
