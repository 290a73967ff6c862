#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QDir>
#include <QTest>
#include <sys/mount.h>
#include <unistd.h>

namespace orgdesk::test {

// The disk is a small tmpfs. To mount it, each test runs itself again in a mount namespace of its own.
class FullDiskTest : public QObject
{
    Q_OBJECT

    static constexpr auto DiskVariable = "ORGDESK_TEST_DISK";

    QDir m_disk{qEnvironmentVariable(DiskVariable)};

    static void runAgainInANamespace()
    {
        QStringList unshare{"--mount"};
        if (geteuid() != 0)
            unshare += {"--map-current-user", "--keep-caps"};
        if (const CommandResult trial = runProgram("unshare", unshare + QStringList{"true"});
            trial.exitCode != 0)
            QSKIP(qPrintable("This system gives us no mount namespace for a small disk: " + trial.errors));

        const QTemporaryDir disk;
        QProcess inner;
        tieToThisProgram(inner);
        inner.setProcessChannelMode(QProcess::MergedChannels);
        inner.start("env", QStringList{QString::fromLatin1(DiskVariable) + '=' + disk.path(), "unshare"}
                               + unshare
                               + QStringList{QCoreApplication::applicationFilePath(), "FullDiskTest",
                                             QString::fromLatin1(QTest::currentTestFunction())});
        inner.waitForFinished(-1);
        const QByteArray output = inner.readAll();
        if (output.contains("SKIP"))
            QSKIP(("This system lets us mount no small disk: " + output).constData());
        QVERIFY2(output.contains("Totals: 3 passed, 0 failed"), output.constData());
    }

    void fillDisk() const
    {
        QFile ballast(m_disk.filePath("ballast"));
        if (!ballast.open(QIODevice::Append | QIODevice::Unbuffered))
            abandonTest(ballast.errorString());
        for (const QByteArray block(1 << 20, 'x'); ballast.write(block) > 0;) {
        }
    }

    void makeRoom() { m_disk.remove("ballast"); }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(DiskVariable)
            && mount("small", qPrintable(m_disk.path()), "tmpfs", 0, "size=200m,mode=755") != 0)
            QSKIP(qPrintable(qt_error_string()));
    }

    void writesGet503UntilThereIsRoomAndNoneIsLost()
    {
        if (!qEnvironmentVariableIsSet(DiskVariable))
            return runAgainInANamespace();
        TestServer server({"--data-dir", m_disk.filePath("data"), "--no-rate-limits"});
        const Caller owner = newOwner(server);
        QStringList stored;
        const auto write = [&] {
            const HttpReply reply = owner.post("/brands", {{"code", unique("b")}, {"name", "Brand"}});
            if (reply.status == 201)
                stored.append(reply.text("brandId"));
            return reply.outcome();
        };
        const auto writeUntilRefused = [&] {
            QString outcome = "201";
            for (int count = 0; count < 2000 && outcome == "201"; ++count)
                outcome = write();
            return outcome;
        };
        QCOMPARE(write(), "201");

        // First a table cannot grow.
        fillDisk();
        QCOMPARE(writeUntilRefused(), "503 foundation.unavailable");
        QVERIFY(server.log().contains("No space left on device"));
        const CommandResult backup = server.run({"backup", m_disk.filePath("backup.zip")});
        QVERIFY2(backup.exitCode == 1 && backup.errors.contains("No space left"), qPrintable(backup.errors));
        QCOMPARE(m_disk.entryList({"backup*"}), QStringList());

        // Then the log needs a new file, and PostgreSQL stops altogether.
        const auto usesUpALogFile = [&] {
            return Sql("postgres", server)
                .refusalOf("SELECT pg_logical_emit_message(true, 'test', repeat('x', 16 << 20))")
                .isEmpty();
        };
        for (int files = 0; files < 12 && usesUpALogFile(); ++files) {
        }
        QVERIFY(eventually([&] { return server.log().contains("is full"); }));
        QCOMPARE(write(), "503 foundation.unavailable");
        QCOMPARE(owner.get("/health/live").status, 200);

        makeRoom();
        QVERIFY(eventually([&] { return write() == "201"; }));
        QCOMPARE(
            Sql("owner", server)
                .integer(
                    "SELECT count(*) FROM organization.brands b JOIN audit.records r ON r.target_id = b.id "
                    "WHERE b.id = ANY ($1::uuid[])",
                    {stored}),
            stored.size());
        hire(owner);
        QCOMPARE(server.run({"audit", "verify"}).exitCode, 0);
    }

    void aStartSaysSoAndWorksOnceThereIsRoom()
    {
        if (!qEnvironmentVariableIsSet(DiskVariable))
            return runAgainInANamespace();
        const QStringList folder{"--data-dir", m_disk.filePath("data")};
        const auto refusal = [&] {
            return runProgram(programPath("orgdesk-server"), QStringList{"migrate"} + folder).errors;
        };
        fillDisk();
        const QString atFirstStart = refusal();
        QVERIFY2(atFirstStart.contains("is full"), qPrintable(atFirstStart));

        makeRoom();
        TestServer server(folder);
        const Caller owner = newOwner(server);
        server.stop();
        fillDisk();
        const QString later = refusal();
        QVERIFY2(later.contains("is full"), qPrintable(later));

        makeRoom();
        server.start();
        addOutlet(owner);
    }
};
ORGDESK_TEST(FullDiskTest)

} // namespace orgdesk::test

#include "FullDiskTest.moc"
