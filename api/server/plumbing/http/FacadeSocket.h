// The socket that QHttpServer sees. It owns the real one, and shows Qt one vetted request at a time.
#pragma once

#include "api/server/plumbing/http/RequestFramer.h"

#include <QTcpSocket>
#include <QTimer>

#include <atomic>
#include <chrono>

namespace orgdesk::server {

class FacadeSocket;
class Problem;
class Response;

// What all of a server's connections share.
struct ConnectionRules
{
    RequestFramer::BodyLimit bodyLimit;
    std::chrono::seconds requestTimeout;
    qint64 heldBodyBytes = 0;
    int openConnections = 0;
    FacadeSocket *showing = nullptr; // the one whose request Qt is reading
};

// QHttpServer has no limits or deadlines, misframes some requests, and crashes if a client leaves before a
// late reply. So this class frames, limits and replies, and reports a disconnection only after the reply.
class FacadeSocket : public QTcpSocket
{
public:
    FacadeSocket(QTcpSocket *real, std::shared_ptr<ConnectionRules> rules, QObject *parent);
    ~FacadeSocket() override;

    // The request whose head Qt has just read. Its body never passes through Qt, which would copy it twice.
    FramedRequest takeRequest();
    void reply(const Response &response, const QString &requestId);

    // Answers without waiting for a request, and ends the connection.
    void refuse(const Problem &problem);

    // Becomes true when the client hangs up. It is safe from any thread, and outlives the socket.
    std::shared_ptr<const std::atomic<bool>> hasLeft() const { return m_hasLeft; }

    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char *data, qint64 maxSize) override;
    qint64 writeData(const char *, qint64 size) override { return size; }

private:
    enum class Phase { Reading, Handling, Writing, Streaming, Closing, Gone };

    void advance();
    void readRequest();
    void holdBody(qint64 bytes);
    void show(FramedRequest request);
    void expire();
    void leaveIfDisconnected();

    QTcpSocket *m_real;
    std::shared_ptr<ConnectionRules> m_rules;
    RequestFramer m_framer;
    std::shared_ptr<std::atomic<bool>> m_hasLeft = std::make_shared<std::atomic<bool>>();
    QTimer m_deadline;
    Phase m_phase = Phase::Reading;
    QByteArray m_shownHead;
    std::optional<FramedRequest> m_shownRequest;
    qint64 m_heldBodyBytes = 0;
    qint64 m_bodyBytesAtDeadline = 0;
    bool m_keepsAlive = false;
    bool m_wantsBody = true;
};

} // namespace orgdesk::server
