// An event as it travels: its JSON, signed so that a consumer can believe the tenant in it.
#pragma once

#include "api/contract/Id.h"

#include <QJsonObject>

#include <variant>

namespace orgdesk::server {

class Keys;

struct SignedEnvelope
{
    QByteArray eventType;
    QByteArray body;
    QByteArray signature; // Ed25519 over the body, as base64url
};

// An envelope whose signature holds, and whose payload names the same tenant.
struct Envelope
{
    AnyId eventId;
    OrganizationId tenantId;
    QString correlationId;
    QByteArray body;
};

class EnvelopeSeal
{
public:
    explicit EnvelopeSeal(const Keys &keys);

    SignedEnvelope sign(const QByteArray &eventType, const QByteArray &body) const;

    // The envelope, or why it must be dead-lettered.
    std::variant<Envelope, QString> open(const SignedEnvelope &envelope) const;

    // For other services, as a JWK set.
    QJsonObject publicKeys() const;

private:
    QByteArray m_publicKey;
    QByteArray m_secretKey;
};

} // namespace orgdesk::server
