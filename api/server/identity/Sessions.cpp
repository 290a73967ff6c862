#include "api/server/identity/Sessions.h"

#include "api/server/security/Secrets.h"

#include <QDataStream>
#include <QIODevice>

namespace orgdesk::server {
namespace {

constexpr auto IdleLifetime = "30 days";
constexpr qsizetype RefreshSignatureSize = 32;

// Signed rather than stored, so that a repeated request can be given the same successor again.
struct RefreshToken
{
    QUuid person;
    QUuid session;
    qint32 generation = 0;

    QString toString(const Keys &keys) const
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << person << session << generation;
        return QString::fromLatin1(toBase64Url(hmacSha256(keys.derive("refresh-token"), bytes) + bytes));
    }

    static std::optional<RefreshToken> verify(const QString &text, const Keys &keys)
    {
        RefreshToken token;
        QDataStream stream(fromBase64Url(text.toLatin1()).mid(RefreshSignatureSize));
        stream >> token.person >> token.session >> token.generation;
        return equalInConstantTime(token.toString(keys).toUtf8(), text.toUtf8()) ? std::optional(token)
                                                                                 : std::nullopt;
    }
};

QJsonObject tokensFor(const Row &session, const Services &services)
{
    const auto person = session.id<IdentityId>("identity_id");
    const auto id = session.id<SessionId>("id");
    const RefreshToken refresh{person.uuid(), id.uuid(), qint32(session.integer("refresh_generation"))};
    return {{"accessToken", services.tokens.issue(
                                {.identityId = person, .sessionId = id, .issuedAt = session.instant("now")})},
            {"refreshToken", refresh.toString(services.keys)},
            {"expiresIn", int(AccessTokens::Lifetime.count())}};
}

} // namespace

Response startSession(Transaction &tx, const Request &request, const Services &services)
{
    const QString userAgent = QString::fromLatin1(request.header("user-agent")).left(300);
    const Rows session = tx.query(R"(
        INSERT INTO identity.sessions (identity_id, user_agent, address, expires_at)
        VALUES (identity.account_holder_id(), nullif($1, ''), $2, reference.now() + $3::interval)
        RETURNING id, identity_id, refresh_generation, reference.now())",
                                  {userAgent, request.address.toString(), IdleLifetime});
    return Response::created(tokensFor(session.one(), services));
}

Response refreshSession(Transaction &tx, const Request &request, const Services &services)
{
    const auto token =
        RefreshToken::verify(request.body({"refreshToken"})["refreshToken"].text(), services.keys);
    if (!token)
        throw Problem(problems::SessionRequired);

    const SessionId id(token->session);
    tx.enqueue("SELECT identity.act_as($1)", {IdentityId(token->person)});
    const Rows session = tx.query(R"(
        UPDATE identity.sessions s
        SET refresh_generation = $2 + 1,
            refreshed_at = CASE WHEN refresh_generation = $2 THEN reference.now() ELSE refreshed_at END,
            address = $3,
            expires_at = reference.now() + $4::interval
        WHERE id = $1 AND ended_at IS NULL AND expires_at > reference.now()
          AND (refresh_generation = $2
               OR (refresh_generation = $2 + 1 AND refreshed_at > reference.now() - interval '30 seconds'))
          AND EXISTS (SELECT FROM identity.identities i WHERE i.id = s.identity_id AND i.status = 'active')
        RETURNING id, identity_id, refresh_generation, reference.now())",
                                  {id, token->generation, request.address.toString(), IdleLifetime});
    if (!session.isEmpty())
        return Response::ok(tokensFor(session.one(), services));

    tx.enqueue("UPDATE identity.sessions SET ended_at = reference.now() WHERE id = $1 AND ended_at IS NULL",
               {id});
    return Response::refusal(Problem(problems::SessionRequired));
}

} // namespace orgdesk::server
