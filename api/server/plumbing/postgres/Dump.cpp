#include "api/server/plumbing/postgres/Dump.h"

#include "api/server/plumbing/postgres/ConnectionString.h"
#include "api/server/plumbing/postgres/Extensions.h"
#include "api/server/plumbing/postgres/Programs.h"
#include "api/server/plumbing/postgres/Roles.h"
#include "api/server/plumbing/process/Settings.h"

#include <QFileInfo>
#include <QProcess>

namespace orgdesk::server {
namespace {

void runClient(const QString &program, QStringList arguments, const QString &url = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const auto address = ConnectionString::parse(url);
    if (!url.isEmpty())
        arguments << "--dbname" << address.withoutPassword << "--no-password";
    if (!address.password.isEmpty())
        environment.insert("PGPASSWORD", address.password);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0)
        throw StartupError(QFileInfo(program).fileName() + " failed: "
                           + QString::fromUtf8(process.readAllStandardError()).trimmed().right(800));
}

// The script was written for the database that it came from, by a pg_restore that may be newer than this one:
// servers before 17 do not know transaction_timeout. The rows themselves pass untouched.
void adaptScript(const QString &from, const QString &to, const Extensions &extensions)
{
    QFile source(from);
    QFile target(to);
    bool isWhole = source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly);
    for (bool isInRows = false; isWhole && !source.atEnd();) {
        const QByteArray line = source.readLine();
        if (isInRows || !line.startsWith("SET transaction_timeout"))
            isWhole = !line.isEmpty() && target.write(isInRows ? line : extensions.relocate(line)) >= 0;
        isInRows = isInRows ? line != "\\.\n" : line.startsWith("COPY ") && line.endsWith("FROM stdin;\n");
    }
    if (!isWhole || !target.flush())
        throw StartupError(to + " cannot be written: " + target.errorString());
    source.remove();
}

} // namespace

void dumpDatabase(const DatabaseAddress &owner, const QString &archive)
{
    // Row security is forced, so the dump must go through it; the owner role's policies show every row.
    QStringList arguments{"--format=custom", "--enable-row-security",
                          "--no-comments",   "--lock-wait-timeout=60000",
                          "--role",          OwnerRole,
                          "--file",          archive};
    Connection connection(owner);
    for (
        const Row &row : connection.query(
            "SELECT oid::regnamespace FROM pg_namespace WHERE nspowner = 'orgdesk_owner'::regrole AND nspname !~ '^(pg_|public$)'"))
        arguments << "--schema" << row.text();
    for (const QString &name : Extensions::names())
        arguments << "--extension" << name;
    const qint64 version =
        connection.query("SELECT current_setting('server_version_num')::integer / 10000").one().integer();
    runClient(dumpProgram(int(version)), arguments, owner.url);
}

void loadDump(const DatabaseAddress &owner, const QString &archive)
{
    runClient(newestClientProgram("pg_restore"),
              {"--no-owner", "--no-comments", "--role", OwnerRole, "--file", archive + ".sql", archive});
    Connection connection(owner);
    adaptScript(archive + ".sql", archive + ".adapted.sql", Extensions(connection));
    runClient(
        newestClientProgram("psql"),
        {"--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file", archive + ".adapted.sql"},
        owner.url);
}

} // namespace orgdesk::server
