#include "tests/support/DemoChain.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Snapshot.h"

#include <QFileInfo>
#include <QTest>

namespace orgdesk::test {

class BackupTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_backup = m_folder.filePath("chain.zip");
    std::optional<TestServer> m_source;
    std::optional<DemoChain> m_chain;

    CommandResult restore(const QString &file, const QStringList &flags) const
    {
        return runProgram(programPath("orgdesk-server"), QStringList{"restore", file} + flags);
    }

private slots:
    void initTestCase()
    {
        QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ExeOther);
        // Without a worker nothing moves, so every table can be compared.
        m_source.emplace(QStringList{"--no-worker"});
        m_chain.emplace(*m_source);
        m_source->command({"backup", m_backup});
    }

    void aBackupIsPrivateAndOverwritesNothing()
    {
        QCOMPARE(QFileInfo(m_backup).permissions() & 0x0077, 0);
        QVERIFY(m_source->run({"backup", m_backup}).errors.contains("exists already"));
        QVERIFY(m_source->run({"restore", m_backup}).errors.contains("already holds an Orgdesk"));
    }

    void aMistypedFolderIsNotBackedUp()
    {
        const QString folder = m_folder.filePath("mistyped");
        QVERIFY(runProgram(programPath("orgdesk-server"), {"backup", folder + ".zip", "--data-dir", folder})
                    .errors.contains("nothing to back up"));
        QVERIFY(!QFile::exists(folder) && !QFile::exists(folder + ".zip"));
    }

    void anEmptyFolderGetsEveryTableAndTheKeysAfterADamagedFileIsRefused()
    {
        const QStringList folder{"--data-dir", m_folder.filePath("restored")};
        QFile damaged(m_folder.filePath("damaged.zip"));
        QVERIFY(QFile::copy(m_backup, damaged.fileName()) && damaged.open(QIODevice::ReadWrite)
                && damaged.seek(damaged.size() / 2) && damaged.write("damage") > 0 && damaged.flush());
        QVERIFY(restore(damaged.fileName(), folder).errors.contains("damaged"));
        QCOMPARE(restore(m_backup, folder).errors, QString());

        TestServer restored(folder + QStringList{"--no-worker"});
        Sql source("postgres", *m_source);
        Sql copy("postgres", restored);
        QVERIFY(snapshotOf(source, {}, true).size() > 50);
        QCOMPARE(snapshotOf(copy, {}, true), snapshotOf(source, {}, true));
        const QByteArray callable =
            "SELECT count(*) FROM pg_proc WHERE prosecdef AND has_function_privilege('public', oid, 'EXECUTE')";
        QCOMPARE(copy.integer(callable), 0);
        addOutlet(m_chain->owner.through(restored.port()));
    }
};
ORGDESK_TEST(BackupTest)

} // namespace orgdesk::test

#include "BackupTest.moc"
