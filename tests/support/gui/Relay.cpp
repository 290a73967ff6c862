#include "tests/support/gui/Relay.h"

#include "api/contract/Version.h"

#include <QTcpSocket>

#include <algorithm>

namespace orgdesk::test {

Relay::Relay(std::unique_ptr<QTcpServer> listener, const TestServer &server)
    : m_listener(std::move(listener)), m_serverPort(server.port())
{
    connect(m_listener.get(), &QTcpServer::pendingConnectionAvailable, this,
            [this] { pass(m_listener->nextPendingConnection()); });
    comeBack();
}

Relay::~Relay()
{
    goAway();
}

void Relay::goAway()
{
    m_listener->close();
    for (QTcpSocket *socket : m_listener->findChildren<QTcpSocket *>())
        socket->abort();
}

void Relay::comeBack()
{
    if (!m_listener->listen(QHostAddress::LocalHost, m_port))
        abandonTest("The relay cannot listen: " + m_listener->errorString());
}

qsizetype Relay::count(const QByteArray &request) const
{
    return std::count_if(m_requests.begin(), m_requests.end(),
                         [&request](const QByteArray &line) { return line.startsWith(request); });
}

QByteArray Relay::withPosedVersion(QByteArray answer) const
{
    const QByteArray header = "X-Orgdesk-Version: ";
    return m_version.isEmpty() ? answer : answer.replace(header + version().toLatin1(), header + m_version);
}

void Relay::pass(QTcpSocket *client)
{
    auto *server = new QTcpSocket(client);
    server->connectToHost(QHostAddress::LocalHost, m_serverPort);
    const auto current = std::make_shared<QByteArray>();
    const auto isLike = [current](const QByteArray &rule) {
        return !rule.isEmpty() && current->startsWith(rule);
    };
    const auto forward = [=, this] {
        const QByteArray bytes = client->readAll();
        if (const QByteArray line = bytes.left(bytes.indexOf("\r\n")); line.endsWith(" HTTP/1.1")) {
            *current = line;
            m_requests.append(line);
        }
        if (!isLike(m_stalled))
            server->write(bytes);
    };
    connect(client, &QTcpSocket::readyRead, this, forward);
    connect(server, &QTcpSocket::readyRead, this, [=, this] {
        if (isLike(m_lost))
            client->disconnectFromHost();
        else
            client->write(withPosedVersion(server->readAll()));
    });
    connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost, Qt::QueuedConnection);
    connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    forward();
}

} // namespace orgdesk::test
