#include "api/server/live/ChangeStreams.h"

#include "api/server/plumbing/process/Log.h"

#include <QAbstractSocket>
#include <QDeadlineTimer>

#include <algorithm>

namespace orgdesk::server {
namespace {

using namespace std::chrono_literals;

constexpr auto AccessCheckPeriod = 5s;
constexpr auto GatheringPause = 100ms; // a burst of changes becomes a few events
constexpr qint64 MaxUnreadBytes = 64 * 1024;
constexpr qsizetype MaxStreamsOfAPerson = 50;

// After it the client reads everything again, which is how it catches up on what it missed.
constexpr auto ReadyEvent = "event: ready\ndata: \n\n";

} // namespace

void ChangeStreams::open(QIODevice *socket, OrganizationId organization, const AccessClaims &caller)
{
    const quint64 stream = ++m_openedCount;
    bool isOneTooMany = false;
    {
        const std::scoped_lock lock(m_mutex);
        isOneTooMany =
            std::count_if(m_listeners.cbegin(), m_listeners.cend(),
                          [&](const Listener &other) { return other.caller.identityId == caller.identityId; })
            >= MaxStreamsOfAPerson;
        m_listeners.insert(stream, {organization, caller});
    }
    m_sockets.insert(stream, socket);
    connect(socket, &QObject::destroyed, this, [this, stream] {
        m_sockets.remove(stream);
        end(stream);
    });

    if (isOneTooMany)
        end(stream);
    if (m_isListening)
        send(stream, ReadyEvent);
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token &stop) { listen(stop); });
}

void ChangeStreams::send(quint64 stream, const QByteArray &bytes)
{
    QIODevice *socket = m_sockets.value(stream);
    if (!socket || !socket->isWritable())
        return;
    socket->write(bytes);
    if (auto *network = qobject_cast<QAbstractSocket *>(socket);
        network && socket->bytesToWrite() > MaxUnreadBytes)
        network->abort();
}

void ChangeStreams::end(quint64 stream)
{
    if (QIODevice *socket = m_sockets.take(stream))
        socket->close();
    const std::scoped_lock lock(m_mutex);
    m_listeners.remove(stream);
}

// Without the database, changes would be missed and access could not be checked, so the streams end.
void ChangeStreams::setListening(bool isListening)
{
    m_isListening = isListening;
    for (const quint64 stream : m_sockets.keys()) {
        if (isListening)
            send(stream, ReadyEvent);
        else
            end(stream);
    }
}

void ChangeStreams::listen(const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        try {
            Connection notifications(m_database());
            Connection checks(m_database());
            notifications.runScript("LISTEN orgdesk_changes");
            QMetaObject::invokeMethod(
                this, [this] { setListening(true); }, Qt::QueuedConnection);
            for (QDeadlineTimer nextCheck(AccessCheckPeriod); !stop.stop_requested();
                 std::this_thread::sleep_for(GatheringPause)) {
                Topics topics;
                for (const QString &change : notifications.waitForNotifications(200ms))
                    topics[OrganizationId::fromString(change.section(' ', 0, 0))].insert(
                        change.section(' ', 1).simplified());
                const bool checksEveryone = nextCheck.hasExpired();
                if (checksEveryone)
                    nextCheck.setRemainingTime(AccessCheckPeriod);
                if (checksEveryone || !topics.isEmpty())
                    relay(checks, topics, checksEveryone);
            }
        } catch (const std::exception &error) {
            logWarning("changes.interrupted", {{"error", QString::fromUtf8(error.what())}});
            QMetaObject::invokeMethod(
                this, [this] { setListening(false); }, Qt::QueuedConnection);
            std::this_thread::sleep_for(1s);
        }
    }
}

// Access is checked again before anything is said, and now and then in silence, which also sends a heartbeat.
void ChangeStreams::relay(Connection &connection, const Topics &topics, bool checksEveryone)
{
    std::unique_lock lock(m_mutex);
    const QHash<quint64, Listener> listeners = m_listeners;
    lock.unlock();

    std::vector<Statement> checks;
    QList<std::pair<quint64, QByteArray>> messages;
    for (const auto &[stream, listener] : listeners.asKeyValueRange()) {
        QByteArray events;
        for (const QString &topic : topics.value(listener.organization))
            events += "event: changed\ndata: " + topic.toUtf8() + "\n\n";
        if (events.isEmpty() && !checksEveryone)
            continue;
        const AccessClaims &caller = listener.caller;
        checks.push_back({"SELECT identity.still_admits($1, $2, $3, $4, $5, $6)",
                          {caller.identityId, caller.sessionId, caller.tokenId, caller.expiresAt,
                           caller.impersonationId, listener.organization}});
        messages.emplaceBack(stream, events.isEmpty() ? QByteArray(":\n") : events);
    }
    if (checks.empty())
        return;

    QMetaObject::invokeMethod(
        this,
        [this, messages, answers = connection.pipeline(checks)] {
            for (qsizetype index = 0; index < messages.size(); ++index) {
                if (answers[size_t(index)].one().boolean())
                    send(messages[index].first, messages[index].second);
                else
                    end(messages[index].first);
            }
        },
        Qt::QueuedConnection);
}

} // namespace orgdesk::server
