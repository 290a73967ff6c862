// The open server-sent event streams of this replica, fed by one LISTEN connection. They hold no worker.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"
#include "api/server/plumbing/security/AccessTokens.h"

#include <QObject>
#include <QSet>

#include <thread>

class QIODevice;

namespace orgdesk::server {

// It lives on the event loop, and so do the sockets; its thread only listens and asks the database.
class ChangeStreams : public QObject
{
public:
    explicit ChangeStreams(std::function<DatabaseAddress()> database) : m_database(std::move(database)) {}

    void open(QIODevice *socket, OrganizationId organization, const AccessClaims &caller);

private:
    struct Listener
    {
        OrganizationId organization;
        AccessClaims caller;
    };
    using Topics = QHash<OrganizationId, QSet<QString>>;

    void listen(const std::stop_token &stop);
    void relay(Connection &connection, const Topics &topics, bool checksEveryone);
    void send(quint64 stream, const QByteArray &bytes);
    void end(quint64 stream);
    void setListening(bool isListening);

    std::function<DatabaseAddress()> m_database;
    QHash<quint64, QIODevice *> m_sockets;
    quint64 m_openedCount = 0;
    bool m_isListening = false;

    std::mutex m_mutex;
    QHash<quint64, Listener> m_listeners; // shared with the thread
    std::jthread m_thread;
};

} // namespace orgdesk::server
