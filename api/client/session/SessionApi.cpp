#include "api/client/session/SessionApi.h"

#include "api/client/ApiClient.h"

#include <QRegularExpression>

namespace orgdesk {
namespace {

QJsonObject credentials(const QString &identifier, const QString &password)
{
    return {{"identifierType", SessionApi::identifierType(identifier)},
            {"identifier", identifier.trimmed()},
            {"password", password}};
}

// Authenticator apps show a code in two groups, and people type the space.
QString withoutSpaces(QString code)
{
    return code.remove(u' ').trimmed();
}

QJsonObject withSecondFactor(QJsonObject body, const QString &totpCode)
{
    if (!withoutSpaces(totpCode).isEmpty())
        body["totpCode"] = withoutSpaces(totpCode);
    return body;
}

QString recoveryKeyIn(const ApiResponse &response)
{
    return response.data().value("recoveryKey").toString();
}

ApiRequest sessionCommand(const QString &path, const QJsonObject &body)
{
    return ApiRequest::post(path).json(body).changes(Topic::Nothing);
}

} // namespace

QString SessionApi::identifierType(const QString &identifier)
{
    static const QRegularExpression phone("^[-+(). \\d]+$");
    return phone.match(identifier.trimmed()).hasMatch() ? QStringLiteral("phone") : QStringLiteral("email");
}

Reply<ServerInfo> SessionApi::serverInfo() const
{
    return m_client.one<ServerInfo>(ApiRequest::get("/server").anonymous());
}

Reply<QString> SessionApi::signUp(const QString &identifier, const QString &password,
                                  const QString &displayName, const QString &invitationToken) const
{
    QJsonObject body = credentials(identifier, password);
    body["displayName"] = displayName;
    body["invitationToken"] = invitationToken;
    return m_client.send(sessionCommand("/sign-ups", body).anonymous()).map([](const ApiResponse &response) {
        return response.data().value("challengeId").toString();
    });
}

Reply<Tokens> SessionApi::createFirstAccount(const QString &identifier, const QString &password,
                                             const QString &displayName) const
{
    QJsonObject body = credentials(identifier, password);
    body["displayName"] = displayName;
    return m_client.one<Tokens>(sessionCommand("/first-account", body).anonymous());
}

Reply<QString> SessionApi::recoverPassword(const QString &identifier, const QString &recoveryKey,
                                           const QString &password) const
{
    QJsonObject body = credentials(identifier, password);
    body["recoveryKey"] = recoveryKey;
    return m_client.send(sessionCommand("/password-recoveries", body).anonymous()).map(&recoveryKeyIn);
}

Reply<QString> SessionApi::renewRecoveryKey() const
{
    return m_client.send(sessionCommand("/account/recovery-key", {})).map(&recoveryKeyIn);
}

Reply<Tokens> SessionApi::confirmSignUp(const QString &challengeId, const QString &code) const
{
    const QJsonObject body{{"challengeId", challengeId}, {"code", withoutSpaces(code)}};
    return m_client.one<Tokens>(sessionCommand("/sign-up-confirmations", body).anonymous());
}

Reply<Tokens> SessionApi::signIn(const QString &identifier, const QString &password,
                                 const QString &totpCode) const
{
    const QJsonObject body = withSecondFactor(credentials(identifier, password), totpCode);
    return m_client.one<Tokens>(sessionCommand("/sessions", body).anonymous());
}

Reply<Done> SessionApi::signOut() const
{
    return m_client.run(
        ApiRequest::remove("/session").changes(Topic::Nothing).timeout(std::chrono::seconds(5)));
}

Reply<Done> SessionApi::elevate(const QString &password, const QString &totpCode) const
{
    return m_client.run(
        sessionCommand("/session/elevations", withSecondFactor({{"password", password}}, totpCode)));
}

Reply<SessionContext> SessionApi::context() const
{
    return m_client.one<SessionContext>(ApiRequest::get("/session/context"));
}

} // namespace orgdesk
