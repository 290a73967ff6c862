#include "api/server/runtime/Installation.h"

#include "api/server/limits/CounterStores.h"
#include "api/server/postgres/EmbeddedCluster.h"
#include "api/server/postgres/Roles.h"
#include "api/server/postgres/Schema.h"
#include "api/server/runtime/Backup.h"
#include "api/server/runtime/Log.h"
#include "api/server/runtime/Options.h"

namespace orgdesk::server {
namespace {

std::pair<const Option &, QLatin1StringView> optionAndNameOf(DatabaseRole role)
{
    if (role == DatabaseRole::Owner)
        return {options::OwnerDatabaseUrl, OwnerRole};
    if (role == DatabaseRole::Worker)
        return {options::WorkerDatabaseUrl, WorkerRole};
    return {options::DatabaseUrl, RuntimeRole};
}

// Checks every serving role that was given, and answers one that can be used.
DatabaseAddress checkedAddress(const Databases &databases)
{
    if (databases.cluster() && databases.cluster()->isRunByThisProcess()) {
        if (const QStringList applied = databases.migrate(); !applied.isEmpty())
            logInfo("database.migrated", {{"applied", QJsonArray::fromStringList(applied)}});
    }
    DatabaseRole usable = DatabaseRole::Owner;
    for (const DatabaseRole role : {DatabaseRole::Worker, DatabaseRole::Runtime}) {
        if (databases.has(role)) {
            Connection connection(databases.address(role));
            requireConfinedRole(connection, optionAndNameOf(role).second);
            usable = role;
        }
    }
    Connection connection(databases.address(usable));
    requireCurrentSchema(connection);
    return databases.address(usable);
}

std::unique_ptr<Keys> keysOfDatabase(const DatabaseAddress &address, const QString &directory)
{
    Connection connection(address);
    const auto stored = [&] {
        return connection.query("SELECT fingerprint FROM platform.key_fingerprint").first();
    };
    if (stored() && !Keys::existIn(directory))
        throw StartupError("This database's keys are not in " + directory
                           + ". Restore them from a backup, or point --keys-dir at them.");

    auto keys = std::make_unique<Keys>(directory);
    const QByteArray fingerprint = keys->derive("fingerprint");
    connection.query("INSERT INTO platform.key_fingerprint (fingerprint) VALUES ($1) ON CONFLICT DO NOTHING",
                     {fingerprint});
    if (stored().value().bytes() != fingerprint)
        throw StartupError("The keys in " + directory
                           + " are not this database's. Replicas must share one --keys-dir.");
    return keys;
}

} // namespace

Databases::Databases(const Settings &settings) : m_settings(settings)
{
    if (!has(DatabaseRole::Runtime) && !has(DatabaseRole::Worker) && !has(DatabaseRole::Owner))
        m_cluster = std::make_unique<EmbeddedCluster>(settings.dataDirectory());
}

Databases::~Databases() = default;

bool Databases::has(DatabaseRole role) const
{
    return m_cluster || m_settings.isSet(optionAndNameOf(role).first);
}

DatabaseAddress Databases::address(DatabaseRole role) const
{
    const auto [option, name] = optionAndNameOf(role);
    if (!has(role))
        throw StartupError(QString("This needs --%1.").arg(QLatin1StringView(option.name)));
    return {.url = m_cluster ? m_cluster->url(name) : m_settings.value(option),
            .prepares = !m_settings.isOn(options::UnnamedStatements),
            .role = role == DatabaseRole::Owner ? QString(OwnerRole) : QString()};
}

void Databases::prepareRoles() const
{
    if (m_cluster)
        return; // it made them when it started
    Connection administrator({address(DatabaseRole::Owner).url});
    createRoles(administrator, m_settings.value(options::DatabaseUrl),
                m_settings.value(options::WorkerDatabaseUrl));
}

QStringList Databases::migrate() const
{
    prepareRoles();
    Connection owner(address(DatabaseRole::Owner));
    return migrateSchema(owner, [this] {
        if (!m_cluster)
            return;
        const QString folder = m_settings.dataDirectory() + "/backups";
        const QString path =
            folder + QDateTime::currentDateTimeUtc().toString(u"'/before-upgrade-'yyyyMMdd-HHmmsszzz'.zip'");
        QDir().mkpath(folder);
        writeBackup(*this, m_settings.keysDirectory(), path);
        logInfo("database.backed_up", {{"file", path}});
    });
}

// Limits on guessing are kept in PostgreSQL even when there is a Redis, which may be set to forget.
Installation::Installation(const Settings &settings)
    : m_databases(settings), m_anyRole(checkedAddress(m_databases)),
      m_keys(keysOfDatabase(m_anyRole, settings.keysDirectory())), m_tokens(*m_keys),
      m_counters(countersInPostgres(m_anyRole)), m_services{settings, *m_keys, m_tokens, *m_counters,
                                                            [this](DatabaseRole role) {
                                                                return m_databases.address(role);
                                                            }}
{}

} // namespace orgdesk::server
