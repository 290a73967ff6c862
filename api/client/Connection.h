// The way to one server under one sign-in: the tokens, their renewal, and whether the server answers.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/ApiResponse.h"
#include "api/client/Reply.h"
#include "api/contract/session/Tokens.h"

#include <QDateTime>
#include <QTimer>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkRequest;

namespace orgdesk {

class Connection : public QObject
{
    Q_OBJECT

public:
    explicit Connection(const QUrl &serverUrl, QObject *parent = nullptr);
    ~Connection() override;

    QUrl serverUrl() const { return m_serverUrl; }
    bool isReachable() const { return m_isReachable; }
    // Why it is not, while it is not.
    const Failure &obstacle() const { return m_obstacle; }
    // For whoever runs the server and knows why it is away. It holds until the server next answers.
    void explainAbsence(const Failure &cause);
    bool hasTokens() const { return !m_accessToken.isEmpty() || !m_refreshToken.isEmpty(); }
    QString refreshToken() const { return m_refreshToken; }

    // Either token may be empty: a remembered session has no access token, and a support visit has no other.
    void setTokens(const Tokens &tokens);

    // Renews the access token when it must. However many requests wait, one renewal is in flight.
    Reply<ApiResponse> send(const ApiRequest &request);
    Reply<QString> accessToken();
    void discardAccessToken(const QString &refused);

    QNetworkRequest networkRequest(const ApiRequest &request, const QString &accessToken) const;
    // Asks the server whether it is there, as happens every few seconds while it is not.
    void probe();

signals:
    void refreshTokenChanged();
    void sessionEnded();
    void reachableChanged(bool isReachable);
    // A server that was away may come back as another version, or with a bad certificate.
    void obstacleChanged();

private:
    void sendSignedIn(const ApiRequest &request, const Pending<ApiResponse> &pending, bool mayRenew);
    void transmit(const ApiRequest &request, const QString &accessToken, const Pending<ApiResponse> &pending,
                  const FailureHandler &onFailure);
    Reply<QString> renew();
    void endSession();
    void setReachable(bool isReachable);

    QUrl m_serverUrl;
    QNetworkAccessManager *m_network;
    QString m_accessToken;
    QString m_refreshToken;
    QDateTime m_renewAt;
    std::optional<Reply<QString>> m_renewal;
    int m_signIn = 0;
    bool m_isReachable = true;
    Failure m_obstacle;
    std::optional<Failure> m_absence;
    QTimer m_probeTimer;
};

} // namespace orgdesk
