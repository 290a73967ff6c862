#include "app/SingleInstance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace orgdesk {
namespace {

QString instanceFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
    QDir().mkpath(folder);
    return folder;
}

// A link is a secret, so on Unix the socket lies where no other user could have put one first.
QString instanceSocketName()
{
    const QByteArray digest = QCryptographicHash::hash(instanceFolder().toUtf8(), QCryptographicHash::Sha256);
    const QString name = "orgdesk-" + QString::fromLatin1(digest.toHex().left(12));
#ifdef Q_OS_UNIX
    return qEnvironmentVariable("XDG_RUNTIME_DIR", instanceFolder()) + u'/' + name;
#else
    return name;
#endif
}

} // namespace

SingleInstance::SingleInstance()
    : m_socketName(instanceSocketName()), m_lock(instanceFolder() + "/instance.lock")
{
    m_lock.setStaleLockTime(0);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket *socket = m_server.nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
            QDataStream stream(socket);
            QStringList arguments;
            stream.startTransaction();
            stream >> arguments;
            if (!stream.commitTransaction())
                return;
            socket->write("taken");
            socket->disconnectFromServer();
            emit received(arguments);
        });
    });
}

bool SingleInstance::claim()
{
    if (!m_lock.tryLock())
        return m_lock.error() != QLockFile::LockFailedError;
    QLocalServer::removeServer(m_socketName);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    m_server.listen(m_socketName);
    return true;
}

bool SingleInstance::handOver(const QStringList &arguments)
{
    constexpr int patience = 10000;
    QLocalSocket socket;
    // The first launch takes the lock a moment before it listens.
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::msleep(100)) {
        socket.connectToServer(m_socketName);
        if (!socket.waitForConnected(patience))
            continue;
        QDataStream stream(&socket);
        stream << arguments;
        return socket.waitForReadyRead(patience);
    }
    return false;
}

} // namespace orgdesk

#include "moc_SingleInstance.cpp"
