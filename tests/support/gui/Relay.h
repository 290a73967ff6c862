// A loopback port that passes connections on to a test server, and can behave like a bad network.
#pragma once

#include "tests/support/TestServer.h"

#include <QTcpServer>

namespace orgdesk::test {

// It runs on the event loop, so only the app may go through it: a Caller's own calls block.
class Relay : public QObject
{
public:
    // With a QSslServer as `listener`, it ends TLS.
    explicit Relay(std::unique_ptr<QTcpServer> listener = std::make_unique<QTcpServer>(),
                   const TestServer &server = TestServer::shared());
    ~Relay() override;

    quint16 port() const { return m_port; }

    // Drops every connection and refuses new ones.
    void goAway();
    void comeBack();
    // The server gets requests that start like this ("POST /brands"); the connection drops in place of the
    // answer.
    void loseAnswersTo(const QByteArray &request) { m_lost = request; }
    // The server never gets these, and they wait for ever.
    void stall(const QByteArray &request) { m_stalled = request; }
    // Answers name this version in place of the server's own; empty undoes it.
    void poseAsVersion(const QByteArray &version) { m_version = version; }

    // How many requests that start like this have arrived.
    qsizetype count(const QByteArray &request) const;
    const QByteArrayList &requests() const { return m_requests; }
    void forgetRequests() { m_requests.clear(); }

private:
    void pass(QTcpSocket *client);
    QByteArray withPosedVersion(QByteArray answer) const;

    std::unique_ptr<QTcpServer> m_listener;
    quint16 m_serverPort;
    quint16 m_port = freePort();
    QByteArray m_lost;
    QByteArray m_stalled;
    QByteArray m_version;
    QByteArrayList m_requests;
};

} // namespace orgdesk::test
