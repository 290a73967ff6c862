// The private PostgreSQL in a data folder, reached through a Unix socket that only its account can open.
#pragma once

#include <QDir>
#include <QProcess>

#include <optional>

namespace orgdesk::server {

// The first process on a data folder runs the cluster; later ones share it while that process lives.
class EmbeddedCluster
{
public:
    // Makes the cluster if there is none, and returns once it takes connections. Throws StartupError.
    explicit EmbeddedCluster(const QString &dataDirectory);
    ~EmbeddedCluster();
    Q_DISABLE_COPY_MOVE(EmbeddedCluster)

    bool isRunByThisProcess() const { return m_runsCluster; }
    QString url(const QString &role, const QString &database = "orgdesk") const;

    static bool existsIn(const QString &dataDirectory);

    // Makes the database and the roles, if they are missing.
    void prepareDatabase() const;

private:
    // PostgreSQL refuses to run as root.
    struct Account
    {
        uint user;
        uint group;
    };

    QString administratorUrl(const QString &database = "orgdesk") const;
    void makeFolder(const QString &path) const;
    void prepareChild(QProcess &process) const;
    void initialize();
    void removeMisleadingLocks() const;
    void start();
    void waitUntilReady();
    void stop();

    QDir m_data;
    QString m_socketDirectory;
    std::optional<Account> m_account;
    QFile m_lock;
    bool m_runsCluster = false;
    QProcess m_postgres;
};

} // namespace orgdesk::server
