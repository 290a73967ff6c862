#include "api/server/integrations/events/Envelope.h"

#include "api/server/plumbing/postgres/Json.h"
#include "api/server/plumbing/security/Keys.h"
#include "api/server/plumbing/security/Secrets.h"

#include <sodium.h>

namespace orgdesk::server {

EnvelopeSeal::EnvelopeSeal(const Keys &keys)
    : m_publicKey(crypto_sign_PUBLICKEYBYTES, '\0'), m_secretKey(crypto_sign_SECRETKEYBYTES, '\0')
{
    const QByteArray seed = keys.derive("event-signing");
    crypto_sign_seed_keypair(unsignedData(m_publicKey), unsignedData(m_secretKey), unsignedData(seed));
}

SignedEnvelope EnvelopeSeal::sign(const QByteArray &eventType, const QByteArray &body) const
{
    QByteArray signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(unsignedData(signature), nullptr, unsignedData(body), size_t(body.size()),
                         unsignedData(m_secretKey));
    return {eventType, body, toBase64Url(signature)};
}

std::variant<Envelope, QString> EnvelopeSeal::open(const SignedEnvelope &envelope) const
{
    const QByteArray signature = fromBase64Url(envelope.signature);
    if (signature.size() != crypto_sign_BYTES
        || crypto_sign_verify_detached(unsignedData(signature), unsignedData(envelope.body),
                                       size_t(envelope.body.size()), unsignedData(m_publicKey))
               != 0)
        return "signature_invalid";

    const QJsonObject fields = Json(envelope.body).toObject();
    const Envelope opened{AnyId::fromJson(fields["eventId"]), OrganizationId::fromJson(fields["tenantId"]),
                          fields["correlationId"].toString(), envelope.body};
    if (opened.eventId.isNull() || fields["version"].toInt() != 1)
        return "envelope_unreadable";
    if (opened.tenantId.isNull())
        return "tenant_missing";
    if (OrganizationId::fromJson(fields["payload"]["tenantId"]) != opened.tenantId)
        return "tenant_mismatch";
    return opened;
}

QJsonObject EnvelopeSeal::publicKeys() const
{
    const QJsonObject key{{"kty", "OKP"},
                          {"crv", "Ed25519"},
                          {"use", "sig"},
                          {"x", QString::fromLatin1(toBase64Url(m_publicKey))}};
    return {{"keys", QJsonArray{key}}};
}

} // namespace orgdesk::server
