// Background work carries on when the clock is put back.
#include "tests/support/Fixtures.h"
#include "tests/support/Receiver.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class ClockTest : public QObject
{
    Q_OBJECT

private slots:
    void webhooksAndJobsCarryOnAnHourEarlier()
    {
        TestServer server({"--allow-private-webhooks"});
        const Receiver receiver;
        Caller owner = newOwner(server);
        elevate(owner);
        owner.post("/webhooks", {{"url", receiver.url()}, {"eventTypes", QJsonArray{"organization.brand"}}})
            .expect(201);
        addBrand(owner);
        Sql database("owner", server);
        QVERIFY(eventually([&] {
            return database.text("SELECT bool_and(state = 'delivered') FROM events.webhook_deliveries")
                   == "t";
        }));

        server.advanceClock(-std::chrono::hours(1));
        addBrand(owner);
        QVERIFY(eventually([&] { return receiver.received().size() == 2; }));
        QVERIFY(eventually([&] {
            return database.integer(
                       "SELECT count(*) FROM events.jobs WHERE kind = 'usage' AND state = 'done' AND tick <= reference.now()")
                   > 0;
        }));
    }
};
ORGDESK_TEST(ClockTest)

} // namespace orgdesk::test

#include "ClockTest.moc"
