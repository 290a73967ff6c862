// Signs and checks the RS256 bearer tokens. Whether one still grants anything is for the database to say.
#pragma once

#include "api/contract/Id.h"

#include <QCache>
#include <QDateTime>
#include <QJsonObject>

#include <chrono>
#include <mutex>
#include <optional>

namespace orgdesk::server {

class Keys;

// A person's token has an identity and a session. A support visit's also has the impersonation, the staff
// member as actor (whose session it is) and the tenant. An API key's has only the key and the tenant.
struct AccessClaims
{
    IdentityId identityId = {};
    SessionId sessionId = {};
    OrganizationId tenantId = {};
    ImpersonationId impersonationId = {};
    IdentityId actorId = {};
    ApiKeyId apiKeyId = {};
    AnyId tokenId = AnyId::random();
    QDateTime issuedAt = {};  // by the database's clock: SELECT reference.now()
    QDateTime expiresAt = {}; // Lifetime after issuedAt, unless given

    IdentityId personAtKeyboard() const { return actorId.isNull() ? identityId : actorId; }
};

class AccessTokens
{
public:
    static constexpr std::chrono::seconds Lifetime{15 * 60};

    explicit AccessTokens(const Keys &keys);

    QString issue(const AccessClaims &claims) const;

    // Empty unless the signature, algorithm, issuer and audience are ours. The guard checks the expiry.
    std::optional<AccessClaims> verify(const QByteArray &token) const;

    // The public keys as a JWK set.
    QJsonObject keySet() const;

private:
    struct Verified
    {
        AccessClaims claims;
        QString keyId;
    };

    const Keys &m_keys;
    mutable std::mutex m_mutex;
    mutable QCache<QByteArray, Verified> m_verified;
};

} // namespace orgdesk::server
