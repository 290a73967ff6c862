#include "api/server/integrations/events/WebhookSender.h"

#include "api/server/integrations/events/Destination.h"
#include "api/server/integrations/events/EventOptions.h"
#include "api/server/plumbing/http/Transfer.h"
#include "api/server/plumbing/process/Log.h"
#include "api/server/plumbing/process/Metrics.h"
#include "api/server/plumbing/security/Secrets.h"

namespace orgdesk::server {
namespace {

constexpr long WebhookTimeoutSeconds = 10;

struct DeliveryOutcome
{
    std::optional<long> status = {};
    const char *failure = nullptr;
};

// It sees the address that is about to be used, so a name cannot pass a check and then resolve elsewhere.
curl_socket_t openPublicSocket(void *wasRefused, curlsocktype, curl_sockaddr *address)
{
    if (isPublicAddress(QHostAddress(&address->addr)))
        return socket(address->family, address->socktype | SOCK_CLOEXEC, address->protocol);
    *static_cast<bool *>(wasRefused) = true;
    return CURL_SOCKET_BAD;
}

DeliveryOutcome deliver(const Services &services, Transfer &transfer, const Row &delivery)
{
    const std::optional<QByteArray> secret =
        services.keys.unseal(delivery.bytes("sealed_secret"), delivery.text("webhook_id").toLatin1());
    if (!secret)
        return {.failure = "secret_unreadable"};

    const QByteArray eventId = delivery.text("event_id").toLatin1();
    const QByteArray body = delivery.text("body").toUtf8();
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    transfer.begin(delivery.text("url"));
    transfer.set(CURLOPT_TIMEOUT, WebhookTimeoutSeconds);
    transfer.set(CURLOPT_COPYPOSTFIELDS, delivery.text("body"));
    transfer.setList(CURLOPT_HTTPHEADER,
                     {"Content-Type: application/json", "User-Agent: Orgdesk",
                      "Expect:", "webhook-id: " + eventId, "webhook-timestamp: " + QByteArray::number(now),
                      "webhook-signature: " + webhookSignature(*secret, eventId, now, body),
                      "x-correlation-id: " + delivery.text("correlation_id").toLatin1()});
    bool wasRefused = false;
    if (!services.settings.isOn(options::AllowPrivateWebhooks)) {
        // Through a proxy, the address check would see only the proxy.
        transfer.set(CURLOPT_PROXY, QString(""));
        curl_easy_setopt(transfer.handle(), CURLOPT_OPENSOCKETFUNCTION, openPublicSocket);
        curl_easy_setopt(transfer.handle(), CURLOPT_OPENSOCKETDATA, &wasRefused);
    }

    const Transfer::Result result = transfer.perform();
    switch (result.code) {
    case CURLE_OK:
        return {.status = result.status, .failure = result.status / 100 == 2 ? nullptr : "refused"};
    case CURLE_OPERATION_TIMEDOUT:
        return {.failure = "timed_out"};
    case CURLE_PEER_FAILED_VERIFICATION:
        return {.failure = "certificate_invalid"};
    default:
        return {.failure = wasRefused ? "private_address" : "unreachable"};
    }
}

} // namespace

QByteArray webhookSignature(const QByteArray &secret, const QByteArray &messageId, qint64 timestamp,
                            const QByteArray &body)
{
    return "v1,"
           + hmacSha256(secret, messageId + '.' + QByteArray::number(timestamp) + '.' + body).toBase64();
}

void queueWebhookDeliveries(TenantTransaction &tx, const QList<Envelope> &envelopes)
{
    QStringList bodies;
    for (const Envelope &envelope : envelopes)
        bodies.append(QString::fromUtf8(envelope.body));
    tx.enqueue("SELECT events.queue_deliveries($1)", {bodies});
}

BackgroundTask webhookSenderTask(const Services &services)
{
    return {"webhook-sender", std::chrono::milliseconds(500),
            [&services, transfer = std::make_shared<Transfer>()](Connection &connection) {
                const std::optional<Row> delivery =
                    connection.query("SELECT * FROM events.claim_delivery()").first();
                if (!delivery)
                    return false;
                const DeliveryOutcome outcome = deliver(services, *transfer, *delivery);
                connection.query("SELECT events.record_delivery($1, $2, $3)",
                                 {delivery->text("delivery_id"), outcome.status, outcome.failure});

                const char *result = outcome.failure ? outcome.failure : "delivered";
                metrics::count("orgdesk_webhook_attempts_total", "Attempts to deliver a webhook.", "outcome",
                               result);
                logInfo("webhook.attempted", {{"organizationId", delivery->text("organization_id")},
                                              {"eventId", delivery->text("event_id")},
                                              {"correlationId", delivery->text("correlation_id")},
                                              {"outcome", QString::fromLatin1(result)}});
                return true;
            }};
}

} // namespace orgdesk::server
