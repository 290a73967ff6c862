#include "tests/support/Fixtures.h"
#include "tests/support/Snapshot.h"

#include <QTest>

namespace orgdesk::test {

class InterruptedMigrationTest : public QObject
{
    Q_OBJECT

    // The next migration stops at its fifth policy, when its tables are made and the old logic is dropped.
    // A sequence counts, since a rollback does not undo that.
    static void stallTheNextMigration(const TestServer &server)
    {
        Sql("postgres", server)
            .runScript(
                "CREATE SEQUENCE public.policies;"
                "CREATE FUNCTION public.stall() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER AS "
                "$$ BEGIN IF nextval('public.policies') = 5 THEN PERFORM pg_sleep(300); END IF; END $$;"
                "CREATE EVENT TRIGGER stall ON ddl_command_end WHEN TAG IN ('CREATE POLICY') EXECUTE FUNCTION public.stall()");
    }

    static bool killWhileItMigrates(const TestServer &stopped)
    {
        QProcess starting;
        tieToThisProgram(starting);
        starting.start(programPath("orgdesk-server"),
                       {"serve", "--data-dir", stopped.dataDirectory(), "--listen",
                        QString("127.0.0.1:%1").arg(stopped.port())});
        const auto isStalled = [&] {
            try {
                return Sql("postgres", stopped)
                           .integer("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
                       == 1;
            } catch (const server::DatabaseError &) {
                return false; // PostgreSQL is still starting
            }
        };
        const bool stalled = eventually(isStalled, std::chrono::minutes(3));
        starting.kill();
        starting.waitForFinished();
        return stalled;
    }

private slots:
    void aFirstStartThatIsKilledIsSimplyRunAgain()
    {
        TestServer server({"--no-worker"});
        server::Connection maintenance({server.databaseUrl("postgres").replace("@/orgdesk", "@/postgres")});
        maintenance.runScript("DROP DATABASE orgdesk WITH (FORCE)");
        maintenance.runScript("CREATE DATABASE orgdesk");
        stallTheNextMigration(server);
        server.stop();
        QVERIFY(killWhileItMigrates(server));

        const qsizetype logged = server.log().size();
        server.start();
        QVERIFY(server.log().sliced(logged).contains("0001_"));
        const TestServer worker(server.replicaFlags());
        hire(newOwner(server));
    }

    void anUpgradeThatIsKilledLosesNothing()
    {
        TestServer server({"--no-worker"});
        server.command({"demo"});
        const auto snapshot = [&] {
            Sql database("postgres", server);
            // The record of the upgrade is all that it may change.
            return snapshotOf(database, {}, true).filter(QRegularExpression("^(?!reference.migrations)"));
        };
        const QStringList before = snapshot();
        Sql("owner", server).runScript("UPDATE reference.migrations SET checksum = '' WHERE name = 'logic'");
        stallTheNextMigration(server);
        server.stop();
        QVERIFY(killWhileItMigrates(server));

        QCOMPARE(server.command({"migrate"}), "Applied: logic.");
        server.start();
        QVERIFY(before.size() > 50);
        QCOMPARE(snapshot(), before);
        QCOMPARE(server.run({"demo"}).exitCode, 0);
    }
};
ORGDESK_TEST(InterruptedMigrationTest)

} // namespace orgdesk::test

#include "InterruptedMigrationTest.moc"
