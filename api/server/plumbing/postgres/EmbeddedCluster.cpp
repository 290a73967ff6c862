#include "api/server/plumbing/postgres/EmbeddedCluster.h"

#include "api/server/plumbing/postgres/ClusterRepair.h"
#include "api/server/plumbing/postgres/Connection.h"
#include "api/server/plumbing/postgres/Programs.h"
#include "api/server/plumbing/postgres/Roles.h"
#include "api/server/plumbing/process/Log.h"
#include "api/server/plumbing/process/Settings.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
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

constexpr qsizetype MaxSocketDirectoryLength = 90; // a socket's whole path must fit 107 bytes

QString lastLinesOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    file.seek(std::max<qint64>(0, file.size() - 2000));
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

// PostgreSQL's own last complaint, on one line, which is all that the desktop app shows.
QString startFailure(const QDir &data)
{
    if (QString notice = fullDiskNotice(data); !notice.isEmpty())
        return notice;
    static const QRegularExpression complaint("(FATAL|PANIC): +");
    const QString log = data.filePath("postgres.log");
    const QStringList complaints = lastLinesOf(log).split('\n').filter(complaint);
    return (complaints.isEmpty() ? QString() : complaints.last().section(complaint, 1) + ". ") + "See " + log
           + ". If its files are damaged, restore a backup into a new data folder.";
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

    if (existsIn(m_data.path()))
        repairCopiedCluster(m_data.filePath("postgres"), m_account ? m_account->user : geteuid(),
                            m_account ? m_account->group : getegid());
    else
        initialize();
    makeFolder(m_socketDirectory);
    try {
        start();
        waitUntilReady();
    } catch (...) {
        stop();
        throw;
    }

    QObject::connect(&m_postgres, &QProcess::finished, &m_postgres, [this] {
        QJsonObject fields{{"log", m_data.filePath("postgres.log")}};
        if (const QString notice = fullDiskNotice(m_data); !notice.isEmpty())
            fields.insert("error", notice);
        logError("postgres.stopped", fields);
        QTimer::singleShot(500ms, &m_postgres, [this] {
            removeMisleadingLocks();
            m_postgres.start();
        });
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

bool EmbeddedCluster::existsIn(const QString &dataDirectory)
{
    return QFile::exists(dataDirectory + "/postgres/PG_VERSION");
}

void EmbeddedCluster::prepareDatabase() const
{
    Connection maintenance({administratorUrl("postgres")});
    if (maintenance.query("SELECT FROM pg_database WHERE datname = 'orgdesk'").isEmpty())
        maintenance.runScript("CREATE DATABASE orgdesk");
    Connection administrator({administratorUrl()});
    createRoles(administrator);
}

void EmbeddedCluster::makeFolder(const QString &path) const
{
    const QByteArray name = QFile::encodeName(path);
    const uid_t owner = m_account ? m_account->user : geteuid();
    mkdir(name.constData(), S_IRWXU);
    // It is root's when it is new, and in a copy that root made.
    if (m_account && QFileInfo(path).ownerId() == 0 && lchown(name.constData(), owner, m_account->group) != 0)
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
    initdb.start(clusterProgram("initdb"),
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

void EmbeddedCluster::removeMisleadingLocks() const
{
    for (const QString &lock :
         {m_data.filePath("postgres/postmaster.pid"), m_socketDirectory + "/.s.PGSQL.5432.lock"})
        removeMisleadingLock(lock, m_data.filePath("postgres"));
}

void EmbeddedCluster::start()
{
    const QString folder = m_data.filePath("postgres");
    removeMisleadingLocks();
    prepareChild(m_postgres);
    m_postgres.setStandardOutputFile(m_data.filePath("postgres.log"), QIODevice::Append);
    // Terse errors leave out the detail that quotes a refused row.
    m_postgres.start(clusterProgram("postgres", lastLinesOf(folder + "/PG_VERSION").toInt()),
                     {"-D", folder, "-p", "5432", "-c", "listen_addresses=", "-c",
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
        if (isStarting ? recovery.hasExpired() : restarts.hasExpired())
            throw StartupError("The database did not start: " + startFailure(m_data));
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
