#include "api/server/integrations/events/Broker.h"
#include "api/server/plumbing/security/Keys.h"
#include "tests/server/replicas/Daemons.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Receiver.h"
#include "tests/support/Sql.h"

#include <QJsonDocument>
#include <QTest>

namespace orgdesk::test {

class BrokerTest : public QObject
{
    Q_OBJECT

    std::optional<RabbitMq> m_broker;
    std::optional<TestServer> m_primary;
    std::optional<TestServer> m_replica;
    quint16 m_metricsPort = freePort();

    QByteArray metrics()
    {
        return Caller(*m_primary).through(m_metricsPort).get("/metrics").expect(200).body;
    }

private slots:
    void initTestCase()
    {
        m_broker.emplace();
        const QStringList flags{"--amqp-url", m_broker->url(), "--allow-private-webhooks"};
        m_primary.emplace(flags
                          + QStringList{"--metrics-listen", QString("127.0.0.1:%1").arg(m_metricsPort)});
        m_replica.emplace(m_primary->replicaFlags() + flags);
    }

    void stoppingTheBrokerOrKillingAReplicaLosesNoEventAndAppliesNoneTwice()
    {
        const Receiver receiver;
        const Caller owner = newOwner(*m_primary);
        elevate(owner);
        owner.post("/webhooks", {{"url", receiver.url()}, {"eventTypes", QJsonArray{"organization.brand"}}})
            .expect(201);
        Sql database("owner", *m_primary);
        QSet<QString> written;
        const auto write = [&](int count) {
            while (count-- > 0)
                written.insert(addBrand(owner));
        };

        write(30);
        QVERIFY(eventually([&] { return !receiver.received().isEmpty(); }));
        write(30);
        m_broker->stop();
        write(30);
        QVERIFY(database.integer("SELECT count(*) FROM events.outbox WHERE published_at IS NULL") >= 30);
        m_broker->start();
        write(30);
        m_replica->kill();
        write(30);
        // As after a relay that died between the broker's confirmation and its own commit.
        database.query("UPDATE events.outbox SET published_at = NULL, leased_until = NULL");
        database.query("UPDATE events.webhooks SET free_at = '-infinity'"); // the dead replica's lease
        m_replica->start();

        QSet<QString> delivered;
        QVERIFY(eventually(
            [&] {
                for (const Received &request : receiver.received())
                    delivered.insert(QJsonDocument::fromJson(request.body)["aggregateId"].toString());
                return delivered == written
                       && database.integer("SELECT count(*) FROM events.outbox WHERE published_at IS NULL")
                              == 0
                       && m_broker->messagesIn(server::WebhookQueue) == 0;
            },
            std::chrono::minutes(3)));
        QCOMPARE(database.integer("SELECT count(*) FROM events.webhook_deliveries"), 150);
        QCOMPARE(database.integer("SELECT count(*) FROM events.inbox"),
                 database.integer("SELECT count(*) FROM events.outbox"));
    }

    void troubleInTheDatabaseCostsNoEventItsDeliveries()
    {
        m_broker->giveUpAfterReturns(1);
        const Caller owner = newOwner(*m_primary);
        Sql database("postgres", *m_primary);
        const auto unapplied = [&] {
            return database.integer(
                "SELECT count(*) FROM events.outbox WHERE id NOT IN (SELECT event_id FROM events.inbox)");
        };
        QVERIFY(eventually([&] { return unapplied() == 0; }));
        // A sequence counts the tries, since a rollback does not undo that.
        database.runScript(R"(CREATE SEQUENCE public.tries;
            CREATE FUNCTION public.fail() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
            BEGIN RAISE USING ERRCODE = CASE nextval('public.tries') % 2 WHEN 0 THEN 'disk_full' ELSE 'io_error' END; END $$;
            CREATE TRIGGER fail BEFORE INSERT ON events.inbox EXECUTE FUNCTION public.fail())");
        addBrand(owner);
        QVERIFY(eventually([&] { return database.integer("SELECT last_value FROM public.tries") > 5; }));
        database.runScript("DROP TRIGGER fail ON events.inbox");

        QVERIFY(eventually([&] { return unapplied() == 0; }));
        QCOMPARE(m_broker->messagesIn(server::DeadLetterQueue), 0);
    }

    void anEnvelopeWithoutItsTenantIsDeadLetteredAndNeverRequeued()
    {
        const server::Keys keys(m_primary->dataDirectory() + "/keys");
        const QByteArray body =
            "{\"version\": 1, \"eventId\": \"" + AnyId::random().toString().toLatin1() + "\"}";
        server::Broker(m_broker->url(), {})
            .publish({server::EnvelopeSeal(keys).sign("organization.brand.registered", body),
                      {"organization.brand.registered", body, "unsigned"}});

        QVERIFY(eventually([&] { return m_broker->messagesIn(server::DeadLetterQueue) == 2; }));
        QCOMPARE(Sql("owner", *m_primary)
                     .text("SELECT string_agg(reason, ' ' ORDER BY reason) FROM events.dead_letters"),
                 "signature_invalid tenant_missing");
        QVERIFY(eventually([&] { return metrics().contains("orgdesk_dead_letters{queue=\"events\"} 2"); }));
    }

    void aTickRunsOnceAmongReplicas()
    {
        const Caller owner = newOwner(*m_primary);
        Sql database("owner", *m_primary);
        for (int hour = 0; hour < 4; ++hour) {
            const QString before = database.text("SELECT reference.now()");
            m_primary->advanceClock(std::chrono::hours(1));
            QVERIFY(eventually([&] {
                return database.text(
                           "SELECT bool_and(state = 'done') FROM events.jobs WHERE kind = 'usage' AND tick > $1",
                           {before})
                       == "t";
            }));
        }
        QCOMPARE(
            database.text("SELECT count(*) >= 4 AND count(*) = count(DISTINCT tick) AND max(attempts) = 1 "
                          "FROM events.jobs WHERE kind = 'usage' AND organization_id = $1",
                          {owner.organizationId}),
            "t");
    }

    void metricsAreServedApartFromTheApi()
    {
        QCOMPARE(Caller(*m_primary).get("/metrics").status, 404);
        Caller(*m_primary).get("/health/live").expect(200);
        const QByteArray text = metrics();
        for (const char *name :
             {"orgdesk_requests_total{route=\"GET /health/live\"", "orgdesk_request_seconds_bucket",
              "orgdesk_pool_busy_workers", "orgdesk_outbox_lag_seconds{queue=\"events\"}",
              "orgdesk_waiting{queue=\"jobs\"}"})
            QVERIFY2(text.contains(name), name);
    }
};
ORGDESK_TEST(BrokerTest)

} // namespace orgdesk::test

#include "BrokerTest.moc"
