#include "api/server/postgres/Schema.h"

#include "api/server/postgres/ReferenceData.h"
#include "api/server/postgres/Transaction.h"
#include "api/server/runtime/Settings.h"
#include "api/server/security/Secrets.h"

#include <QDir>
#include <QMap>

namespace orgdesk::server {
namespace {

// The logic has one entry in reference.migrations, since it is always applied whole.
constexpr QLatin1StringView LogicEntry("logic");

QByteArray sqlFile(const QString &path)
{
    QFile file(":/server/db/" + path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("missing SQL: " + path.toStdString());
    return file.readAll();
}

QMap<QString, QByteArray> sqlFolder(const QString &folder)
{
    QMap<QString, QByteArray> scripts;
    for (const QString &name : QDir(":/server/db/" + folder).entryList(QDir::Files))
        scripts.insert(name, sqlFile(folder + '/' + name));
    return scripts;
}

struct SchemaDifference
{
    bool isNew = true;
    QMap<QString, QByteArray> missingMigrations = sqlFolder("migrations");
    QMap<QString, QByteArray> logic = sqlFolder("logic");
    QByteArray logicChecksum = sha256(logic.values().join('\0'));
    bool logicDiffers = true;

    bool isEmpty() const { return missingMigrations.isEmpty() && !logicDiffers; }
};

SchemaDifference compareSchema(Connection &connection)
{
    SchemaDifference difference;
    if (connection.query("SELECT to_regclass('reference.migrations')").one().isNull())
        return difference;

    for (const Row &applied : connection.query("SELECT name, checksum FROM reference.migrations")) {
        const QString name = applied.text("name");
        difference.isNew = false;
        if (name == LogicEntry) {
            difference.logicDiffers = applied.bytes("checksum") != difference.logicChecksum;
        } else if (!difference.missingMigrations.contains(name)) {
            throw StartupError("The database was upgraded by a newer Orgdesk (it has migration " + name
                               + "). Install that release or a later one.");
        } else if (sha256(difference.missingMigrations.take(name)) != applied.bytes("checksum")) {
            throw StartupError("Migration " + name + " is not the one that this database was built with.");
        }
    }
    return difference;
}

void applyScript(Connection &owner, const QString &name, const QByteArray &sql)
{
    try {
        owner.runScript(sql);
    } catch (const DatabaseError &error) {
        throw StartupError("Applying " + name
                           + " failed, and the database is as it was: " + QString::fromUtf8(error.what()));
    }
}

void recordScript(Connection &owner, const QString &name, const QByteArray &checksum)
{
    owner.query("INSERT INTO reference.migrations (name, checksum) VALUES ($1, $2) "
                "ON CONFLICT (name) DO UPDATE SET checksum = excluded.checksum, applied_at = now()",
                {name, checksum});
}

} // namespace

QStringList migrateSchema(Connection &owner, const std::function<void()> &beforeUpgrade)
{
    Transaction tx(owner);
    tx.query("SELECT pg_advisory_xact_lock(hashtextextended('orgdesk.migration', 0))");
    const SchemaDifference difference = compareSchema(owner);
    if (!difference.isNew && !difference.missingMigrations.isEmpty() && beforeUpgrade)
        beforeUpgrade();

    QStringList applied = difference.missingMigrations.keys();
    if (!difference.isEmpty()) {
        applyScript(owner, "before_migrating.sql", sqlFile("before_migrating.sql"));
        for (const auto &[name, sql] : difference.missingMigrations.asKeyValueRange()) {
            applyScript(owner, name, sql);
            recordScript(owner, name, sha256(sql));
        }
        for (const auto &[name, sql] : difference.logic.asKeyValueRange())
            applyScript(owner, name, sql);
        applyScript(owner, "after_migrating.sql", sqlFile("after_migrating.sql"));
        recordScript(owner, LogicEntry, difference.logicChecksum);
        applied.append(LogicEntry);
    }
    storeReferenceData(tx);
    tx.commit();
    return applied;
}

void requireCurrentSchema(Connection &connection)
{
    if (!compareSchema(connection).isEmpty())
        throw StartupError("The database does not have this release's schema. Run `orgdesk-server migrate`.");
}

} // namespace orgdesk::server
