// Listens to an organization's server-sent events, and connects again whenever they stop.
#pragma once

#include "api/contract/Id.h"
#include "api/contract/Topic.h"

#include <QObject>
#include <QTimer>

class QNetworkAccessManager;
class QNetworkReply;

namespace orgdesk {

class Connection;

class ChangeStream : public QObject
{
    Q_OBJECT

public:
    ChangeStream(Connection &connection, OrganizationId organizationId, QObject *parent = nullptr);

    void start();
    void stop();
    bool isLive() const { return m_isLive; }

signals:
    // Every connection begins with Topic::Everything, since anything may have changed before it.
    void changed(orgdesk::Topics topics);
    // The stream ended or was refused: the server may be away, or access may be gone.
    void interrupted();

private:
    void open(const QString &accessToken);
    void readEvents();
    void retryLater();

    Connection &m_connection;
    OrganizationId m_organizationId;
    // Its own, because a stream would hold one of the six connections that Qt opens to a host.
    QNetworkAccessManager *m_network;
    QNetworkReply *m_reply = nullptr;
    QByteArray m_event;
    QByteArray m_data;
    QTimer m_retryTimer;
    int m_failures = 0;
    bool m_isWanted = false;
    bool m_isLive = false;
};

} // namespace orgdesk
