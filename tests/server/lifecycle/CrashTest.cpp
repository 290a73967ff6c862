#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QRandomGenerator>
#include <QTest>
#include <csignal>
#include <thread>

namespace orgdesk::test {

class CrashTest : public QObject
{
    Q_OBJECT

    struct Ledger
    {
        std::mutex mutex;
        QStringList acknowledged; // request ids
        QStringList outlets;
        QStringList unexpected;
    };

    static void sendRandomCommands(const std::stop_token &stop, const Caller &owner,
                                   const QJsonObject &places, quint32 seed, Ledger &ledger)
    {
        QRandomGenerator random(seed);
        for (int sent = 0; sent < 5000 && !stop.stop_requested(); ++sent) {
            std::unique_lock lock(ledger.mutex);
            const auto anyOutlet = [&] {
                return ledger.outlets[random.bounded(int(std::min<qsizetype>(ledger.outlets.size(), 12)))];
            };
            const QString outlet = "/outlets/" + anyOutlet();
            const QString parent = anyOutlet();
            lock.unlock();

            const QDate day = QDate::currentDate().addDays(2 + random.bounded(400));
            const QList<std::function<HttpReply()>> commands{
                [&] {
                    return owner.post("/outlets", {{"code", unique("o")},
                                                   {"name", "Outlet"},
                                                   {"brandId", places["brand"]},
                                                   {"siteId", places["site"]}});
                },
                [&] {
                    return owner.patch(outlet, {{"name", unique("Name ")}});
                },
                [&] {
                    return owner.post(outlet + "/re-parenting", {{"parentOutletId", parent}});
                },
                [&] {
                    return owner.post(
                        outlet + "/business-unit-assignments",
                        {{"businessUnitId", places[random.bounded(2) == 0 ? u"north" : u"south"]},
                         {"validFrom", day.toString(Qt::ISODate)}});
                },
                [&] {
                    return owner.post(
                        outlet
                        + (random.bounded(3) == 0 ? QString("/deactivation") : QString("/reactivation")));
                }};
            const int choice = random.bounded(int(commands.size()));
            const HttpReply reply = commands[choice]();

            lock.lock();
            // A 200 may be a repeat that changed nothing, unless it is a rename.
            if (reply.status == 201 || (reply.status == 200 && choice == 1))
                ledger.acknowledged.append(QString::fromLatin1(reply.headers["x-request-id"]));
            if (reply.status == 201 && choice == 0)
                ledger.outlets.append(reply.text("outletId"));
            if (!QList{0, 200, 201, 409, 422, 503}.contains(reply.status))
                ledger.unexpected.append(reply.outcome());
            lock.unlock();
            if (reply.status == 0 || reply.status == 503)
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

private slots:
    void killingTheServerTheWorkerOrPostgresLosesNoAcknowledgedWrite()
    {
        TestServer server({"--no-rate-limits"});
        const Caller owner = newOwner(server);
        const QJsonObject places{{"brand", addBrand(owner)},
                                 {"site", addSite(owner)},
                                 {"north", addBusinessUnit(owner)},
                                 {"south", addBusinessUnit(owner)}};
        Ledger ledger;
        ledger.outlets.append(addOutlet(owner, {{"siteId", places["site"]}}));
        Sql database("owner", server);
        TestServer worker(server.replicaFlags());

        std::vector<std::jthread> clients;
        for (quint32 seed = 1; seed <= 4; ++seed)
            clients.emplace_back([&, seed](const std::stop_token &stop) {
                sendRandomCommands(stop, owner, places, seed, ledger);
            });
        const auto writesGoOn = [&] {
            const auto count = [&] {
                const std::scoped_lock lock(ledger.mutex);
                return ledger.acknowledged.size();
            };
            return eventually([&, goal = count() + 25] { return count() >= goal; }, std::chrono::minutes(2));
        };
        for (int round = 0; round < 2; ++round) {
            QVERIFY(writesGoOn());
            server.kill();
            server.start();
            QVERIFY(writesGoOn());
            worker.kill();
            worker.start();
            // Killing one backend makes PostgreSQL drop them all and recover from its log.
            Sql victim("owner", server);
            kill(pid_t(victim.integer("SELECT pg_backend_pid()")), SIGKILL);
            QVERIFY(eventually([&] { return server.log().count("request.database_failed") > 0; }));
        }
        QVERIFY(writesGoOn());
        clients.clear();

        QCOMPARE(ledger.unexpected, QStringList());
        QCOMPARE(database.integer("SELECT count(*) FROM organization.outlets WHERE id = ANY ($1::uuid[])",
                                  {ledger.outlets}),
                 ledger.outlets.size());
        QCOMPARE(
            database.integer(
                "SELECT count(DISTINCT r.request_id) FROM audit.records r JOIN events.outbox e ON e.payload ->> 'auditRecordId' = r.id::text "
                "WHERE r.request_id = ANY ($1)",
                {ledger.acknowledged}),
            ledger.acknowledged.size());
        QCOMPARE(database.integer(
                     "SELECT count(*) FROM audit.records WHERE action = 'organization.outlet.opened'"),
                 database.integer("SELECT count(*) FROM organization.outlets"));
        QCOMPARE(
            database.integer(
                "WITH RECURSIVE rooted AS (SELECT id, status FROM organization.outlets WHERE parent_outlet_id IS NULL UNION ALL "
                "SELECT o.id, o.status FROM organization.outlets o JOIN rooted ON rooted.id = o.parent_outlet_id "
                "WHERE rooted.status = 'active' OR o.status <> 'active') SELECT count(*) FROM rooted"),
            database.integer("SELECT count(*) FROM organization.outlets"));
        QVERIFY(eventually([&] {
            return database.integer(
                       "SELECT (SELECT count(*) FROM events.outbox) - (SELECT count(*) FROM events.inbox) + (SELECT count(*) FROM audit.unchained_records)")
                   == 0;
        }));
        QCOMPARE(server.run({"audit", "verify"}).exitCode, 0);
    }
};
ORGDESK_TEST(CrashTest)

} // namespace orgdesk::test

#include "CrashTest.moc"
