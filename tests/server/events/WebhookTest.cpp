#include "api/server/integrations/events/WebhookSender.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Receiver.h"
#include "tests/support/Sql.h"

#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QTest>

namespace orgdesk::test {

class WebhookTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_server;

    Caller newElevatedOwner()
    {
        const Caller owner = newOwner(*m_server);
        elevate(owner);
        return owner;
    }

    static QJsonObject addWebhook(const Caller &owner, const Receiver &receiver,
                                  const QJsonArray &types = {"organization.brand"})
    {
        return owner.post("/webhooks", {{"url", receiver.url()}, {"eventTypes", types}}).expect(201).data();
    }

    static QString pathOf(const QJsonObject &webhook)
    {
        return "/webhooks/" + webhook["webhookId"].toString();
    }

    static QJsonObject latestDelivery(const Caller &owner, const QJsonObject &webhook)
    {
        return owner.get(pathOf(webhook) + "/deliveries").expect(200).list().at(0).toObject();
    }

private slots:
    void initTestCase() { m_server.emplace(QStringList{"--allow-private-webhooks"}); }

    // The test vector that Standard Webhooks implementations share.
    void theSignatureIsTheStandardOne()
    {
        QCOMPARE(server::webhookSignature(QByteArray::fromBase64("MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"),
                                          "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330,
                                          "{\"test\": 2432232314}"),
                 "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
    }

    void aChangeArrivesSignedWithItsTenantAndCorrelation()
    {
        const Receiver receiver;
        const Caller owner = newElevatedOwner();
        const QJsonObject webhook = addWebhook(owner, receiver);
        addBrand(newOwner(*m_server));
        addSite(owner);
        owner.call("POST", "/brands", {{"code", "dry"}, {"name", "Dry"}}, {.query = {{"dryRun", "true"}}})
            .expect(201);
        const HttpReply created = owner.post("/brands", {{"code", "sol"}, {"name", "Café Sol"}}).expect(201);
        QVERIFY(eventually([&] { return latestDelivery(owner, webhook).value("state") == "delivered"; }));

        QCOMPARE(receiver.received().size(), 1);
        const Received request = receiver.received().first();
        const QJsonObject envelope = QJsonDocument::fromJson(request.body).object();
        QCOMPARE(envelope["eventType"].toString(), "organization.brand.registered");
        QCOMPARE(envelope["version"].toInt(), 1);
        QCOMPARE(envelope["eventId"].toString().at(14), QChar('7'));
        QCOMPARE(envelope["tenantId"].toString(), owner.organizationId);
        QCOMPARE(envelope["payload"]["tenantId"].toString(), owner.organizationId);
        QCOMPARE(envelope["userId"].toString(), owner.identityId());
        QCOMPARE(envelope["aggregateId"].toString(), created.text("brandId"));
        QVERIFY(request.body.contains("Café Sol"));

        const QByteArray requestId = created.headers["x-request-id"];
        QCOMPARE(envelope["correlationId"].toString().toLatin1(), requestId);
        QCOMPARE(envelope["causationId"].toString().toLatin1(), requestId);
        QCOMPARE(request.headers.value("x-correlation-id"), requestId);
        QVERIFY(eventually(
            [&] { return m_server->log().contains(requestId + "\",\"event\":\"webhook.attempted\""); }));

        const QByteArray secret = QByteArray::fromBase64(webhook["secret"].toString().mid(6).toLatin1());
        const QByteArray signedText = request.headers.value("webhook-id") + '.'
                                      + request.headers.value("webhook-timestamp") + '.' + request.body;
        QCOMPARE(request.headers.value("webhook-signature"),
                 "v1,"
                     + QMessageAuthenticationCode::hash(signedText, secret, QCryptographicHash::Sha256)
                           .toBase64());
        QVERIFY(!owner.get("/webhooks").body.contains("whsec_"));
    }

    void aRefusedDeliveryIsRetriedThenGivenUpAndCanBeSentAgain()
    {
        Receiver receiver;
        receiver.answerWith(500);
        const Caller owner = newElevatedOwner();
        const QJsonObject webhook = addWebhook(owner, receiver);
        addBrand(owner);
        Sql database("owner", *m_server);
        QVERIFY(eventually([&] {
            database.query(
                "UPDATE events.webhooks SET free_at = '-infinity' WHERE free_at < reference.now() + interval '2 seconds'");
            database.query(
                "UPDATE events.webhook_deliveries SET next_attempt_at = reference.now() WHERE state = 'pending'");
            return latestDelivery(owner, webhook).value("state") == "failed";
        }));
        const QJsonObject failed = latestDelivery(owner, webhook);
        QCOMPARE(failed["attempts"].toInt(), 8);
        QCOMPARE(failed["lastStatus"].toInt(), 500);
        QCOMPARE(receiver.received().size(), 8);

        receiver.answerWith(204);
        owner.post("/webhook-deliveries/" + failed["deliveryId"].toString() + "/redelivery").expect(200);
        QVERIFY(eventually([&] { return latestDelivery(owner, webhook).value("state") == "delivered"; }));
        QCOMPARE(receiver.received().last().headers.value("webhook-id"),
                 receiver.received().first().headers.value("webhook-id"));
    }

    void aPausedWebhookKeepsItsDeliveriesForLater()
    {
        const Receiver paused;
        const Receiver active;
        const Caller owner = newElevatedOwner();
        const QJsonObject webhook = addWebhook(owner, paused);
        addWebhook(owner, active);
        owner.post(pathOf(webhook) + "/pause").expect(200);
        addBrand(owner);
        QVERIFY(eventually([&] { return active.received().size() == 1; }));
        QCOMPARE(latestDelivery(owner, webhook).value("attempts").toInt(-1), 0);

        owner.post(pathOf(webhook) + "/resumption").expect(200);
        QVERIFY(eventually([&] { return paused.received().size() == 1; }));
        QCOMPARE(owner.remove(pathOf(webhook)).status, 204);
        QCOMPARE(owner.get(pathOf(webhook) + "/deliveries").outcome(), "404 events.webhook_not_found");
    }

    void onlyAnElevatedOwnerAddsOneAndOnlyTen()
    {
        const Receiver receiver;
        const Caller owner = newOwner(*m_server);
        const QJsonObject body{{"url", receiver.url()}, {"eventTypes", QJsonArray{"nothing"}}};
        QCOMPARE(owner.post("/webhooks", body).outcome(), "403 identity.elevation_required");
        QCOMPARE(hire(owner).post("/webhooks", body).outcome(), "403 organization.action_forbidden");
        elevate(owner);
        for (int count = 0; count < 10; ++count)
            owner.post("/webhooks", body).expect(201);
        QCOMPARE(owner.post("/webhooks", body).outcome(), "409 events.webhook_limit_reached");
    }

    void withoutTheOperatorsLeaveLoopbackIsRefusedWhenAddedAndWhenDialled()
    {
        const Receiver receiver;
        const Caller owner = newOwner();
        elevate(owner);
        QCOMPARE(owner.post("/webhooks", {{"url", receiver.url()}}).outcome(),
                 "422 events.webhook_destination_refused");

        // As if a name that was accepted had come to resolve to this machine.
        const TestServer lenient(TestServer::shared().replicaFlags()
                                 + QStringList{"--no-worker", "--allow-private-webhooks"});
        const QJsonObject webhook = addWebhook(owner.through(lenient.port()), receiver);
        addBrand(owner);
        QVERIFY(eventually([&] { return latestDelivery(owner, webhook).value("attempts").toInt() > 0; }));
        QCOMPARE(latestDelivery(owner, webhook).value("lastFailure").toString(), "private_address");
        QCOMPARE(receiver.received().size(), 0);
    }
};
ORGDESK_TEST(WebhookTest)

} // namespace orgdesk::test

#include "WebhookTest.moc"
