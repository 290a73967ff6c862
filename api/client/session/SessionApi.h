// Signing up, in and out, and asking the server who is calling.
#pragma once

#include "api/client/Reply.h"
#include "api/contract/session/ServerInfo.h"
#include "api/contract/session/SessionContext.h"
#include "api/contract/session/Tokens.h"

namespace orgdesk {

class ApiClient;

class SessionApi
{
public:
    explicit SessionApi(ApiClient &client) : m_client(client) {}

    // "email" or "phone", as the wire calls what a person typed to name themselves.
    static QString identifierType(const QString &identifier);

    Reply<ServerInfo> serverInfo() const;
    // Answers the id of the challenge that the emailed code confirms.
    Reply<QString> signUp(const QString &identifier, const QString &password, const QString &displayName,
                          const QString &invitationToken) const;
    Reply<Tokens> confirmSignUp(const QString &challengeId, const QString &code) const;
    Reply<Tokens> signIn(const QString &identifier, const QString &password,
                         const QString &totpCode = {}) const;
    Reply<Done> signOut() const;
    Reply<Done> elevate(const QString &password, const QString &totpCode) const;
    Reply<SessionContext> context() const;

    // These three work only on the app's own server. The last two answer a new recovery key.
    Reply<Tokens> createFirstAccount(const QString &identifier, const QString &password,
                                     const QString &displayName) const;
    Reply<QString> recoverPassword(const QString &identifier, const QString &recoveryKey,
                                   const QString &password) const;
    Reply<QString> renewRecoveryKey() const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
