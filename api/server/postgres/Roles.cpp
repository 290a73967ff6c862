#include "api/server/postgres/Roles.h"

#include "api/server/postgres/ConnectionString.h"
#include "api/server/runtime/Settings.h"

namespace orgdesk::server {
namespace {

// For the statements that take no parameters: PostgreSQL quotes the values, and answers what to run.
void runGenerated(Connection &connection, const QByteArray &sql, Parameters parameters = {})
{
    for (const Row &row : connection.query(sql, std::move(parameters)))
        connection.runScript(row.text().toUtf8());
}

void createRole(Connection &administrator, const QString &role, const QString &password)
{
    const Parameter verifier = password.isEmpty() ? Parameter(std::nullopt)
                                                  : Parameter(administrator.passwordVerifier(role, password));
    runGenerated(administrator,
                 "SELECT format('CREATE ROLE %I LOGIN PASSWORD %L', $1::text, $2::text) "
                 "WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = $1::text)",
                 {role, verifier});
}

} // namespace

void createRoles(Connection &administrator, const QString &runtimeUrl, const QString &workerUrl)
{
    createRole(administrator, OwnerRole, {});
    createRole(administrator, RuntimeRole, ConnectionString::parse(runtimeUrl).password);
    createRole(administrator, WorkerRole, ConnectionString::parse(workerUrl).password);
    runGenerated(administrator, R"(
        SELECT format('GRANT orgdesk_owner TO %I', current_user) WHERE NOT pg_has_role('orgdesk_owner', 'USAGE')
        UNION ALL
        SELECT format('GRANT CREATE ON DATABASE %I TO orgdesk_owner', current_database())
        WHERE NOT has_database_privilege('orgdesk_owner', current_database(), 'CREATE'))");
}

void requireConfinedRole(Connection &connection, QLatin1StringView role)
{
    const Row rights = connection
                           .query(R"(
        SELECT current_user AS name,
               bool_or(rolname = $1::text) AS has_role,
               bool_or(rolsuper OR rolbypassrls OR rolcreaterole OR rolreplication
                       OR rolname IN ('pg_read_server_files', 'pg_execute_server_program')
                       OR (rolname IN ('orgdesk_owner', 'orgdesk_runtime', 'orgdesk_worker') AND rolname <> $1::text))
                   AS escapes
        FROM pg_roles WHERE pg_has_role(session_user, oid, 'MEMBER'))",
                                  {QString(role)})
                           .one();
    if (rights.boolean("escapes")) {
        throw StartupError(
            QString(
                "The database user %1 could bypass row security: it has an administrator's rights, or another Orgdesk role's. Connect as %2.")
                .arg(rights.text("name"), role));
    }
    if (!rights.boolean("has_role"))
        throw StartupError(
            QString("The database user %1 is not %2, nor a member of it.").arg(rights.text("name"), role));
}

} // namespace orgdesk::server
