#include "api/server/events/EventRelay.h"

#include "api/server/events/Broker.h"
#include "api/server/events/EventConsumer.h"
#include "api/server/events/EventOptions.h"
#include "api/server/events/webhooks/WebhookSender.h"

namespace orgdesk::server {
namespace {

using namespace std::chrono_literals;

constexpr int RelayBatchSize = 200;

using Carrier = std::function<void(const QList<SignedEnvelope> &)>;

// The events count as published only once they have been carried, so a crash between the two sends them
// again, and the consumer's inbox drops the repeat.
BackgroundTask relayTask(const Keys &keys, const Carrier &carry)
{
    return {"event-relay", 250ms, [seal = EnvelopeSeal(keys), carry](Connection &connection) {
                Transaction tx(connection);
                QList<SignedEnvelope> envelopes;
                for (const Row &row :
                     tx.query("SELECT event_type, envelope FROM events.take_envelopes($1)", {RelayBatchSize}))
                    envelopes.append(seal.sign(row.text(0).toUtf8(), row.json(1).bytes()));
                if (!envelopes.isEmpty())
                    carry(envelopes);
                tx.commit();
                return envelopes.size() == RelayBatchSize;
            }};
}

} // namespace

QList<BackgroundTask> eventTasks(const Services &services)
{
    const EventConsumer webhooks("webhooks", services.keys, queueWebhookDeliveries);
    if (!services.settings.isSet(options::AmqpUrl)) {
        const auto consumerConnection = std::make_shared<Connection>(services.database(DatabaseRole::Worker));
        return {relayTask(services.keys, [=](const QList<SignedEnvelope> &envelopes) {
            webhooks.consume(*consumerConnection, envelopes);
        })};
    }

    const auto newBroker = [&] {
        return std::make_shared<Broker>(services.settings.value(options::AmqpUrl),
                                        services.settings.value(options::AmqpCa));
    };
    return {relayTask(services.keys,
                      [broker = newBroker()](const QList<SignedEnvelope> &envelopes) {
                          broker->publish(envelopes);
                      }),
            {"event-consumer", 0ms, [broker = newBroker(), webhooks](Connection &connection) {
                 broker->receive(250ms, [&](const QList<SignedEnvelope> &envelopes) {
                     return webhooks.consume(connection, envelopes);
                 });
                 return true;
             }}};
}

} // namespace orgdesk::server
