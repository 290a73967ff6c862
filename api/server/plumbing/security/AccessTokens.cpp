#include "api/server/plumbing/security/AccessTokens.h"

#include "api/contract/QtVersions.h"
#include "api/server/plumbing/security/Keys.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <jwt.h>

#include <memory>

namespace orgdesk::server {
namespace {

// The keys, not these names, tell one installation from another, so a new public URL signs nobody out.
constexpr QLatin1StringView Issuer("orgdesk");
constexpr QLatin1StringView Audience("orgdesk-api");

// libjwt parses the PEM key for every token, which costs more than a whole read.
constexpr qsizetype RememberedSignatures = 10'000;

using Jwt = std::unique_ptr<jwt_t, decltype(&jwt_free)>;

QByteArray takeText(char *text)
{
    const std::unique_ptr<char, decltype(&free)> owner(text, free);
    return text;
}

} // namespace

AccessTokens::AccessTokens(const Keys &keys) : m_keys(keys), m_verified(RememberedSignatures) {}

QString AccessTokens::issue(const AccessClaims &claims) const
{
    const qint64 issuedAt =
        (claims.issuedAt.isValid() ? claims.issuedAt : QDateTime::currentDateTimeUtc()).toSecsSinceEpoch();
    QJsonObject grants{
        {"iss", Issuer},
        {"aud", Audience},
        {"sub", claims.apiKeyId.isNull() ? claims.identityId.toString() : claims.apiKeyId.toString()},
        {"jti", claims.tokenId.toString()},
        {"iat", issuedAt},
        {"exp",
         claims.expiresAt.isValid() ? claims.expiresAt.toSecsSinceEpoch() : issuedAt + Lifetime.count()}};
    const auto grantId = [&](const QString &name, const auto &id) {
        if (!id.isNull())
            grants.insert(name, id.toString());
    };
    grantId("sessionId", claims.sessionId);
    grantId("tid", claims.tenantId);
    grantId("impersonationId", claims.impersonationId);
    grantId("apiKeyId", claims.apiKeyId);
    if (!claims.actorId.isNull())
        grants.insert("act", QJsonObject{{"sub", claims.actorId.toString()}});

    const SigningKey key = m_keys.signingKeys().constLast();
    jwt_t *created = nullptr;
    const bool isMade = jwt_new(&created) == 0;
    const Jwt jwt(created, jwt_free);
    QByteArray token;
    if (isMade && jwt_add_grants_json(created, QJsonDocument(grants).toJson().constData()) == 0
        && jwt_add_header(created, "kid", key.id.toLatin1().constData()) == 0
        && jwt_set_alg(created, JWT_ALG_RS256, unsignedData(key.privatePem), int(key.privatePem.size())) == 0)
        token = takeText(jwt_encode_str(created));
    if (token.isEmpty())
        throw std::runtime_error("a token could not be signed");
    return QString::fromLatin1(token);
}

std::optional<AccessClaims> AccessTokens::verify(const QByteArray &token) const
{
    const QByteArray digest = sha256(token);
    {
        const std::scoped_lock lock(m_mutex);
        if (const Verified *known = m_verified.object(digest))
            return m_keys.signingKey(known->keyId) ? std::optional(known->claims) : std::nullopt;
    }

    // libjwt believes the token's own header, which could name HS256 with our public key as the secret.
    const QByteArrayList parts = token.split('.');
    if (parts.size() != 3 || token.contains('\0') || toBase64Url(fromBase64Url(parts[2])) != parts[2])
        return std::nullopt;
    const QJsonObject header = QJsonDocument::fromJson(fromBase64Url(parts[0])).object();
    const std::optional<SigningKey> key = m_keys.signingKey(header["kid"].toString());
    jwt_t *decoded = nullptr;
    if (!key || header["alg"].toString() != "RS256"
        || jwt_decode(&decoded, token.constData(), unsignedData(key->publicPem), int(key->publicPem.size()))
               != 0)
        return std::nullopt;
    const Jwt jwt(decoded, jwt_free);
    const QJsonObject grants =
        QJsonDocument::fromJson(takeText(jwt_get_grants_json(decoded, nullptr))).object();
    if (jwt_get_alg(decoded) != JWT_ALG_RS256 || grants["iss"].toString() != Issuer
        || grants["aud"].toString() != Audience)
        return std::nullopt;

    const auto apiKeyId = ApiKeyId::fromJson(grants["apiKeyId"]);
    const AccessClaims claims{.identityId =
                                  apiKeyId.isNull() ? IdentityId::fromJson(grants["sub"]) : IdentityId(),
                              .sessionId = SessionId::fromJson(grants["sessionId"]),
                              .tenantId = OrganizationId::fromJson(grants["tid"]),
                              .impersonationId = ImpersonationId::fromJson(grants["impersonationId"]),
                              .actorId = IdentityId::fromJson(grants["act"]["sub"]),
                              .apiKeyId = apiKeyId,
                              .tokenId = AnyId::fromJson(grants["jti"]),
                              .issuedAt = QDateTime::fromSecsSinceEpoch(grants["iat"].toInteger(), Utc),
                              .expiresAt = QDateTime::fromSecsSinceEpoch(grants["exp"].toInteger(), Utc)};
    const std::scoped_lock lock(m_mutex);
    m_verified.insert(digest, new Verified{claims, key->id});
    return claims;
}

QJsonObject AccessTokens::keySet() const
{
    QJsonArray keys;
    for (const SigningKey &key : m_keys.signingKeys()) {
        keys.append(QJsonObject{{"kty", "RSA"},
                                {"use", "sig"},
                                {"alg", "RS256"},
                                {"kid", key.id},
                                {"n", QString::fromLatin1(toBase64Url(key.modulus))},
                                {"e", QString::fromLatin1(toBase64Url(key.exponent))}});
    }
    return {{"keys", keys}};
}

} // namespace orgdesk::server
