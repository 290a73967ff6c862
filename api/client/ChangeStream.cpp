#include "api/client/ChangeStream.h"

#include "api/client/Connection.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRandomGenerator>

#include <utility>

namespace orgdesk {

ChangeStream::ChangeStream(Connection &connection, OrganizationId organizationId, QObject *parent)
    : QObject(parent), m_connection(connection), m_organizationId(organizationId),
      m_network(new QNetworkAccessManager(this))
{
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &ChangeStream::start);
    connect(&connection, &Connection::reachableChanged, this, [this](bool isReachable) {
        if (isReachable && m_isWanted)
            start();
    });
}

void ChangeStream::start()
{
    m_isWanted = true;
    m_retryTimer.stop();
    m_connection.accessToken().then(
        this, [this](const QString &token) { open(token); }, [this](const Failure &) { retryLater(); });
}

void ChangeStream::stop()
{
    m_isWanted = false;
    m_retryTimer.stop();
    if (m_reply)
        m_reply->abort();
}

void ChangeStream::open(const QString &accessToken)
{
    if (m_reply || !m_isWanted)
        return;
    const ApiRequest request = ApiRequest::get("/changes")
                                   .header("X-Organization-Id", m_organizationId.toString())
                                   .header("Accept", "text/event-stream")
                                   .timeout(std::chrono::seconds(60));
    // A connection that failed would be tried again with the certificate authorities of that time.
    m_network->clearConnectionCache();
    m_reply = m_network->get(m_connection.networkRequest(request, accessToken));
    connect(m_reply, &QNetworkReply::readyRead, this, &ChangeStream::readEvents);
    connect(m_reply, &QNetworkReply::finished, this, [this, accessToken] {
        QNetworkReply *ended = std::exchange(m_reply, nullptr);
        ended->deleteLater();
        m_isLive = false;
        m_event.clear();
        if (!m_isWanted)
            return;
        if (ended->attribute(QNetworkRequest::HttpStatusCodeAttribute) == 401)
            m_connection.discardAccessToken(accessToken);
        retryLater();
        emit interrupted();
    });
}

void ChangeStream::readEvents()
{
    while (m_reply && m_reply->canReadLine()) {
        const QByteArray line = m_reply->readLine().trimmed();
        if (line.startsWith("event:")) {
            m_event = line.mid(6).trimmed();
        } else if (line.startsWith("data:")) {
            m_data = line.mid(5).trimmed();
        } else if (line.isEmpty()) {
            const QByteArray event = std::exchange(m_event, {});
            if (event == "ready") {
                m_isLive = true;
                m_failures = 0;
                emit changed(Topic::Everything);
            } else if (event == "changed") {
                emit changed(topicNamed(QString::fromLatin1(m_data)));
            }
        }
    }
}

// The random part keeps the clients of a restarted server from all returning at once.
void ChangeStream::retryLater()
{
    if (!m_isWanted)
        return;
    const int ceiling = 250 << std::min(m_failures++, 7);
    m_retryTimer.start(ceiling / 2 + QRandomGenerator::global()->bounded(ceiling / 2));
}

} // namespace orgdesk

#include "moc_ChangeStream.cpp"
