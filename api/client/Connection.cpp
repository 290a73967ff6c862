#include "api/client/Connection.h"

#include "api/client/Exchange.h"
#include "api/contract/Version.h"
#include "api/contract/problems/FoundationProblems.h"

#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <utility>

namespace orgdesk {

using namespace std::chrono_literals;

Connection::Connection(const QUrl &serverUrl, QObject *parent)
    : QObject(parent), m_serverUrl(serverUrl), m_network(new QNetworkAccessManager(this))
{
    m_probeTimer.setInterval(2s);
    connect(&m_probeTimer, &QTimer::timeout, this, &Connection::probe);
}

Connection::~Connection() = default;

void Connection::setTokens(const Tokens &tokens)
{
    ++m_signIn;
    m_renewal.reset();
    m_accessToken = tokens.accessToken;
    m_refreshToken = tokens.refreshToken;
    m_renewAt = QDateTime::currentDateTimeUtc().addSecs(tokens.expiresIn * 9 / 10);
    emit refreshTokenChanged();
}

Reply<ApiResponse> Connection::send(const ApiRequest &request)
{
    const Pending<ApiResponse> pending;
    if (request.isAnonymous())
        transmit(request, {}, pending, pending.rejecter());
    else
        sendSignedIn(request, pending, true);
    return pending.reply();
}

void Connection::sendSignedIn(const ApiRequest &request, const Pending<ApiResponse> &pending, bool mayRenew)
{
    const auto sendWith = [=, this](const QString &token) {
        transmit(request, token, pending, [=, this](const Failure &failure) {
            if (!failure.is(problems::SessionRequired) || !mayRenew)
                return pending.reject(failure);
            discardAccessToken(token);
            sendSignedIn(request, pending, false);
        });
    };
    accessToken().then(this, sendWith, pending.rejecter());
}

Reply<QString> Connection::accessToken()
{
    const bool isFresh = m_refreshToken.isEmpty() || QDateTime::currentDateTimeUtc() < m_renewAt;
    if (!m_accessToken.isEmpty() && isFresh)
        return Reply<QString>::ready(m_accessToken);
    if (m_refreshToken.isEmpty())
        return Reply<QString>::failed(Failure::of(problems::SessionRequired));
    if (!m_renewal)
        m_renewal = renew();
    return *m_renewal;
}

void Connection::discardAccessToken(const QString &refused)
{
    if (refused != m_accessToken)
        return;
    m_accessToken.clear();
    if (m_refreshToken.isEmpty())
        endSession();
}

Reply<QString> Connection::renew()
{
    const Pending<QString> pending;
    const int signIn = m_signIn;
    const Failure ended = Failure::of(problems::SessionRequired);
    send(ApiRequest::post("/session/refresh").json({{"refreshToken", m_refreshToken}}).anonymous())
        .then(
            this,
            [=, this](const ApiResponse &response) {
                // Someone signed out, or in, meanwhile: these tokens are no longer theirs.
                if (signIn != m_signIn)
                    return pending.reject(ended);
                setTokens(Tokens::fromJson(response.data()));
                pending.resolve(m_accessToken);
            },
            [=, this](Failure failure) {
                if (signIn != m_signIn)
                    return pending.reject(ended);
                m_renewal.reset();
                if (failure.status == 400 || failure.status == 401) {
                    endSession();
                    return pending.reject(ended);
                }
                // The requests that wait for this token were never sent.
                if (failure.isOffline())
                    failure.kind = Failure::Kind::Offline;
                pending.reject(failure);
            });
    return pending.reply();
}

void Connection::endSession()
{
    setTokens({});
    emit sessionEnded();
}

QNetworkRequest Connection::networkRequest(const ApiRequest &request, const QString &accessToken) const
{
    QNetworkRequest network(
        QUrl::fromEncoded(m_serverUrl.toEncoded(QUrl::StripTrailingSlash) + request.target()));
    // A redirect would carry the token to an address that the user never chose.
    network.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    network.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    network.setTransferTimeout(int(std::chrono::milliseconds(request.timeout()).count()));
    network.setRawHeader("User-Agent", "Orgdesk/" + version().toLatin1() + " ("
                                           + QSysInfo::prettyProductName().toLatin1() + ')');
    network.setRawHeader("Accept-Language", QLocale().name().replace(u'_', u'-').toLatin1());
    if (!accessToken.isEmpty())
        network.setRawHeader("Authorization", "Bearer " + accessToken.toLatin1());
    for (auto header = request.headers().begin(); header != request.headers().end(); ++header)
        network.setRawHeader(header.key(), header.value());
    return network;
}

void Connection::transmit(const ApiRequest &request, const QString &accessToken,
                          const Pending<ApiResponse> &pending, const FailureHandler &onFailure)
{
    if (pending.state().isAborted())
        return;
    // Qt keeps a failed connection's list of authorities, so one that was added since would go unused.
    if (m_obstacle.kind == Failure::Kind::Certificate && m_network->findChildren<QNetworkReply *>().isEmpty())
        m_network->clearConnectionCache();
    const Reply<ApiResponse> reply = exchange(*m_network, networkRequest(request, accessToken), request);
    pending.state().setAbortHandler([reply] { reply.abort(); });
    reply.onProgress(this, [state = pending.state().weak_from_this()](qint64 sent, qint64 total) {
        if (const auto waiting = state.lock())
            waiting->reportProgress(sent, total);
    });
    reply.then(
        this,
        [=, this](const ApiResponse &response) {
            m_obstacle = {};
            setReachable(true);
            pending.resolve(response);
        },
        [=, this](const Failure &met) {
            const bool isAbsent = met.kind == Failure::Kind::Offline || met.kind == Failure::Kind::NotOrgdesk;
            const Failure failure = isAbsent ? m_absence.value_or(met) : met;
            const bool wasAnswered = failure.kind == Failure::Kind::Refused;
            const bool hasNewReason = std::exchange(m_obstacle, failure).message() != failure.message();
            if (!m_isReachable && !wasAnswered && hasNewReason)
                emit obstacleChanged();
            setReachable(wasAnswered);
            onFailure(failure);
        });
}

void Connection::explainAbsence(const Failure &cause)
{
    m_absence = cause;
    m_absence->kind = Failure::Kind::Offline;
    probe();
}

void Connection::probe()
{
    send(ApiRequest::get("/health/live").anonymous().timeout(5s));
}

void Connection::setReachable(bool isReachable)
{
    if (isReachable)
        m_absence.reset();
    if (m_isReachable == isReachable)
        return;
    m_isReachable = isReachable;
    if (isReachable || !hasTokens())
        m_probeTimer.stop();
    else
        m_probeTimer.start();
    emit reachableChanged(isReachable);
}

} // namespace orgdesk

#include "moc_Connection.cpp"
