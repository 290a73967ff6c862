// One connection to RabbitMQ, for one thread. It declares what it needs, and reconnects after a failure.
#pragma once

#include "api/server/integrations/events/Envelope.h"

#include <chrono>
#include <functional>

struct amqp_connection_state_t_;

namespace orgdesk::server {

inline constexpr auto EventExchange = "orgdesk.events";
inline constexpr auto WebhookQueue = "orgdesk.webhooks";
inline constexpr auto DeadLetterQueue = "orgdesk.dead-letters";

// Every call throws std::runtime_error when the broker is away or refuses.
class Broker
{
public:
    // Throws StartupError for a URL that is not AMQP's.
    Broker(const QString &url, const QString &caFile);
    ~Broker();
    Q_DISABLE_COPY_MOVE(Broker)

    // Returns once the broker has confirmed every envelope.
    void publish(const QList<SignedEnvelope> &envelopes);

    // Hands what arrives within `patience` to `take`, and acknowledges or dead-letters each as it answers. If
    // `take` throws, the next call hands it the same ones. They do not go back to the broker, which counts
    // each return and, from RabbitMQ 4 on, gives an event up after twenty.
    void receive(std::chrono::milliseconds patience,
                 const std::function<QList<bool>(const QList<SignedEnvelope> &)> &take);

private:
    void connect(int heartbeatSeconds);
    void declare();
    void collect(std::chrono::milliseconds patience);
    void awaitConfirmations(qsizetype count);
    void check(int status, const char *step);
    void checkReply(const char *step);
    void close();

    QByteArray m_url;
    QByteArray m_caFile;
    amqp_connection_state_t_ *m_connection = nullptr;
    quint64 m_publishedCount = 0;
    QList<SignedEnvelope> m_inHand;
    QList<quint64> m_tags; // of those
};

} // namespace orgdesk::server
