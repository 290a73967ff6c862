#include "api/server/postgres/EmbeddedCluster.h"

#include "api/server/postgres/Connection.h"
#include "api/server/postgres/Roles.h"
#include "api/server/runtime/Log.h"
#include "api/server/runtime/Settings.h"
#include "api/server/security/Secrets.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QThread>
#include <QTimer>
#include <QUrl>

#include <csignal>
#include <grp.h>
#include <libpq-fe.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace orgdesk::server {
namespace {

using namespace std::chrono_literals;

constexpr int OldestMajorVersion = 15;
constexpr qsizetype MaxSocketDirectoryLength = 90; // a socket's whole path must fit 107 bytes

QString lastLinesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    file.seek(std::max<qint64>(0, file.size() - 600));
    return QString::fromUtf8(file.readAll()).trimmed();
}

// On a full disk PostgreSQL cannot even log why it stopped. It needs room for one more file of its log.
QString fullDiskNotice(const QDir &data)
{
    constexpr qint64 LogFileBytes = 16 << 20;
    const QStorageInfo disk(data);
    if (!disk.isValid() || disk.bytesAvailable() > LogFileBytes)
        return {};
    return "The disk that holds " + data.path()
           + " is full. Make room on it, and leave that folder as it is.";
}

// From a line such as "postgres (PostgreSQL) 15.4".
QString majorVersionOf(const QString &program)
{
    QProcess process;
    process.start(program, {"--version"});
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).section(' ', 2, 2).section('.', 0, 0);
}

} // namespace

EmbeddedCluster::EmbeddedCluster(const QString &dataDirectory) : m_data(dataDirectory)
{
    if (geteuid() == 0) {
        // A cluster that exists keeps its account, such as the service's.
        const uint owner = QFileInfo(m_data.filePath("postgres")).ownerId();
        const passwd *account =
            m_data.exists("postgres") && owner != 0 ? getpwuid(owner) : getpwnam("postgres");
        account = account ? account : getpwnam("nobody");
        if (!account)
            throw StartupError(
                "PostgreSQL does not run as root, and there is no postgres or nobody account.");
        m_account = Account{account->pw_uid, account->pw_gid};
    }

    const bool isNew = !m_data.exists();
    m_lock.setFileName(m_data.filePath("server.lock"));
    if (!m_data.mkpath(".") || !m_lock.open(QIODevice::Append))
        throw StartupError("The data folder " + m_data.path() + " cannot be written.");
    m_data.setPath(m_data.canonicalPath());
    QFile::Permissions permissions =
        isNew ? QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner : QFile::permissions(m_data.path());
    QFile::setPermissions(
        m_data.path(),
        permissions.setFlag(QFile::ExeOther, m_account || permissions.testFlag(QFile::ExeOther)));

    m_socketDirectory = m_data.filePath("socket");
    if (QFile::encodeName(m_socketDirectory).size() > MaxSocketDirectoryLength
        || m_socketDirectory.contains(','))
        m_socketDirectory =
            "/tmp/orgdesk-" + QString::fromLatin1(sha256(m_data.path().toUtf8()).toHex().left(16));

    m_runsCluster = flock(m_lock.handle(), LOCK_EX | LOCK_NB) == 0;
    if (!m_runsCluster) {
        waitUntilReady();
        return;
    }

    makeFolder(m_socketDirectory);
    if (!m_data.exists("postgres/PG_VERSION"))
        initialize();
    try {
        start();
        waitUntilReady();
        Connection maintenance({administratorUrl("postgres")});
        if (maintenance.query("SELECT FROM pg_database WHERE datname = 'orgdesk'").isEmpty())
            maintenance.runScript("CREATE DATABASE orgdesk");
        Connection administrator({administratorUrl()});
        createRoles(administrator);
    } catch (...) {
        stop();
        throw;
    }

    QObject::connect(&m_postgres, &QProcess::finished, &m_postgres, [this] {
        QJsonObject fields{{"log", m_data.filePath("postgres.log")}};
        if (const QString notice = fullDiskNotice(m_data); !notice.isEmpty())
            fields.insert("error", notice);
        logError("postgres.stopped", fields);
        QTimer::singleShot(500ms, &m_postgres, [this] { m_postgres.start(); });
    });
}

EmbeddedCluster::~EmbeddedCluster()
{
    stop();
}

QString EmbeddedCluster::url(const QString &role, const QString &database) const
{
    return QString("postgresql://%1@/%2?port=5432&host=%3")
        .arg(role, database, QString::fromLatin1(QUrl::toPercentEncoding(m_socketDirectory, "/")));
}

QString EmbeddedCluster::administratorUrl(const QString &database) const
{
    return url("postgres", database);
}

QString EmbeddedCluster::program(const QString &name, const QString &majorVersion)
{
    const QDir debian("/usr/lib/postgresql");
    QString newest;
    for (const QString &version : debian.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const bool fits = majorVersion.isEmpty()
                              ? version.toInt() >= std::max(OldestMajorVersion, newest.toInt())
                              : version == majorVersion;
        if (fits && debian.exists(version + "/bin/postgres"))
            newest = version;
    }
    if (!newest.isEmpty())
        return debian.filePath(newest + "/bin/" + name);
    if (QString onPath = QStandardPaths::findExecutable(name);
        !onPath.isEmpty() && (majorVersion.isEmpty() || majorVersionOf(onPath) == majorVersion))
        return onPath;
    if (majorVersion.isEmpty())
        throw StartupError("PostgreSQL 15 or later is not installed. Install it, or pass --database-url.");
    throw StartupError(
        QString(
            "This data folder was made by PostgreSQL %1, which is not installed. Install it; to move to another version, back up and restore into a new folder.")
            .arg(majorVersion));
}

void EmbeddedCluster::makeFolder(const QString &path) const
{
    const QByteArray name = QFile::encodeName(path);
    const uid_t owner = m_account ? m_account->user : geteuid();
    if (mkdir(name.constData(), S_IRWXU) == 0 && m_account
        && chown(name.constData(), owner, m_account->group) != 0)
        throw StartupError("The folder " + path + " cannot be given to PostgreSQL's account.");

    // The cluster trusts whoever can open its socket, so the folder must not be one that someone else
    // prepared.
    struct stat found = {};
    if (lstat(name.constData(), &found) != 0 || !S_ISDIR(found.st_mode) || found.st_uid != owner
        || chmod(name.constData(), S_IRWXU) != 0)
        throw StartupError("The folder " + path + " cannot be made, or belongs to another account.");
}

void EmbeddedCluster::prepareChild(QProcess &process) const
{
    process.setWorkingDirectory("/");
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([account = m_account, parent = getpid()] {
        if (account
            && (setgroups(0, nullptr) != 0 || setgid(account->group) != 0 || setuid(account->user) != 0))
            _exit(1);
        // Its own group keeps a terminal's Ctrl+C from reaching it before the server has finished. The death
        // signal, which changing user would clear, shuts it down even if the server is killed.
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGINT);
        if (getppid() != parent)
            _exit(1);
    });
}

void EmbeddedCluster::initialize()
{
    // Built aside and renamed, so that an interrupted first start leaves no half of a cluster.
    const QString draft = m_data.filePath("postgres.new");
    QDir(draft).removeRecursively();
    makeFolder(draft);

    QProcess initdb;
    prepareChild(initdb);
    initdb.setProcessChannelMode(QProcess::SeparateChannels);
    initdb.start(program("initdb"),
                 {"--pgdata", draft, "--username=postgres", "--encoding=UTF8", "--locale=C.UTF-8",
                  "--auth-local=trust", "--auth-host=reject", "--data-checksums"});
    if (!initdb.waitForFinished(-1) || initdb.exitCode() != 0 || !m_data.rename("postgres.new", "postgres")) {
        if (const QString notice = fullDiskNotice(m_data); !notice.isEmpty())
            throw StartupError("The database could not be created: " + notice);
        const QString hint =
            m_account ? QString(
                ". As root, every folder above the data folder must be open to PostgreSQL's account.")
                      : QString();
        // On one line, which is all that the desktop app shows.
        throw StartupError("The database could not be created: "
                           + QString::fromUtf8(initdb.readAllStandardError()).simplified().right(600) + hint);
    }
}

void EmbeddedCluster::start()
{
    prepareChild(m_postgres);
    m_postgres.setStandardOutputFile(m_data.filePath("postgres.log"), QIODevice::Append);
    // Terse errors leave out the detail that quotes a refused row.
    m_postgres.start(program("postgres", lastLinesOf(m_data.filePath("postgres/PG_VERSION"))),
                     {"-D", m_data.filePath("postgres"), "-p", "5432", "-c", "listen_addresses=", "-c",
                      "unix_socket_directories=\"" + m_socketDirectory + '"', "-c", "jit=off", "-c",
                      "random_page_cost=1.1", "-c", "log_error_verbosity=terse", "-c", "log_min_messages=log",
                      "-c", "log_checkpoints=off"});
}

void EmbeddedCluster::waitUntilReady()
{
    // After a kill, the previous cluster may still be shutting down, and the new one exits until it has.
    const QDeadlineTimer restarts(15s);
    const QDeadlineTimer recovery(5min);
    while (PQping(administratorUrl("postgres").toUtf8().constData()) != PQPING_OK
           || (m_runsCluster && m_postgres.waitForFinished(50))) {
        if (m_runsCluster)
            m_postgres.waitForFinished(20);
        const bool isStarting = m_postgres.state() != QProcess::NotRunning;
        if (isStarting ? recovery.hasExpired() : restarts.hasExpired()) {
            const QString notice = fullDiskNotice(m_data);
            throw StartupError("The database did not start: "
                               + (notice.isEmpty() ? lastLinesOf(m_data.filePath("postgres.log")) : notice));
        }
        if (!isStarting)
            QThread::msleep(250);
        if (!isStarting && m_runsCluster)
            m_postgres.start();
    }
}

void EmbeddedCluster::stop()
{
    m_postgres.disconnect();
    if (m_postgres.state() == QProcess::NotRunning)
        return;
    kill(pid_t(m_postgres.processId()), SIGINT); // a fast shutdown
    m_postgres.waitForFinished(60'000);
}

} // namespace orgdesk::server
