// `migrate` beside a server that is at work.
#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QTest>
#include <atomic>
#include <thread>

namespace orgdesk::test {

class LiveMigrationTest : public QObject
{
    Q_OBJECT

    static void outdateLogic(const TestServer &server)
    {
        Sql("owner", server).runScript("UPDATE reference.migrations SET checksum = '' WHERE name = 'logic'");
    }

private slots:
    void itSucceedsUnderLoadWhileRequestsWait()
    {
        TestServer server({"--no-rate-limits"});
        std::atomic<int> answered = 0;
        std::atomic<int> failure = 0;
        const auto repeat = [&](const std::function<HttpReply()> &request) {
            return std::jthread([&, request](const std::stop_token &stop) {
                for (; !stop.stop_requested(); ++answered) {
                    if (const int status = request().status; status == 0 || status >= 500)
                        failure = std::max(status, 1);
                }
            });
        };
        std::vector<std::jthread> load;
        for (int count = 0; count < 3; ++count)
            load.push_back(repeat([owner = newOwner(server)] {
                return owner.post("/brands", {{"code", unique("b")}, {"name", "Brand"}});
            }));
        load.push_back(repeat([owner = newOwner(server)] { return owner.get("/memberships"); }));
        // These count against a limit in the middle of their transaction.
        load.push_back(repeat([&] {
            return Caller(server).post(
                "/sessions",
                {{"identifierType", "email"}, {"identifier", newEmail()}, {"password", Password}});
        }));

        for (int round = 0; round < 5; ++round) {
            const int before = answered;
            QVERIFY(eventually([&] { return answered > before + 50; }));
            outdateLogic(server);
            QCOMPARE(server.command({"migrate"}), "Applied: logic.");
        }
        load.clear();
        QCOMPARE(failure, 0);

        Sql database("owner", server);
        QVERIFY(eventually([&] {
            return database.integer(
                       "SELECT count(*) FROM events.outbox WHERE id NOT IN (SELECT event_id FROM events.inbox)")
                   == 0;
        }));
        QCOMPARE(server.stop(), 0);
    }

    void itGivesWayToALongTransactionAndThenGivesUp()
    {
        TestServer server;
        const Caller owner = newOwner(server);
        Sql reader("owner", server);
        outdateLogic(server);
        reader.runScript("BEGIN; SELECT FROM audit.chain_links");
        QVERIFY(server.run({"migrate", "--wait", "3"}).errors.contains("Nothing was changed"));
        addBrand(owner);
        reader.commit();
        QCOMPARE(server.command({"migrate"}), "Applied: logic.");
    }

    void aServerBehindALockThatIsNeverReleasedStillStops()
    {
        TestServer host({"--no-worker"});
        TestServer replica(host.replicaFlags());
        Sql blocker("owner", host);
        blocker.runScript("BEGIN; LOCK events.outbox");
        QVERIFY(eventually(
            [&] { return blocker.integer("SELECT count(*) FROM pg_locks WHERE NOT granted") > 0; }));
        QCOMPARE(replica.stop(), 0);
    }

    // A session of the worker role stands for the released server, on the schema that only it can be serving.
    void itRefusesUntilOlderServersAreStopped()
    {
        const TestServer server({"--no-worker"});
        Sql database("owner", server);
        std::optional<Sql> older(std::in_place, "worker", server);
        older->query("SELECT");
        database.runScript(
            "UPDATE reference.migrations SET checksum = '', release = NULL WHERE name = 'logic'");
        QVERIFY(server.run({"migrate"}).errors.contains("Stop every server"));

        older.reset();
        QVERIFY(eventually([&] { return server.run({"migrate"}).output == "Applied: logic."; }));
    }
};
ORGDESK_TEST(LiveMigrationTest)

} // namespace orgdesk::test

#include "LiveMigrationTest.moc"
