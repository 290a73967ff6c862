// A data folder that a power cut or a copy has marked starts all the same, or says the cure.
#include "tests/support/Fixtures.h"

#include <QDirIterator>
#include <QTest>

namespace orgdesk::test {

class DamagedFolderTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_server;
    std::optional<Caller> m_owner;

private slots:
    void initTestCase()
    {
        m_server.emplace();
        m_owner.emplace(newOwner(*m_server));
    }

    void init() { m_server->stop(); }

    void aLockThatIsEmptyOrNamesAnotherProgramIsCleared_data()
    {
        QTest::addColumn<bool>("namesAProcess");
        QTest::newRow("empty") << false;
        QTest::newRow("a number that is another PostgreSQL's now") << true;
    }

    void aLockThatIsEmptyOrNamesAnotherProgramIsCleared()
    {
        QFETCH(bool, namesAProcess);
        QFile anothers(TestServer::shared().dataDirectory() + "/postgres/postmaster.pid");
        QVERIFY(anothers.open(QIODevice::ReadOnly));
        const QByteArray content = namesAProcess ? anothers.readAll() : QByteArray();
        for (const char *name : {"/postgres/postmaster.pid", "/socket/.s.PGSQL.5432.lock"}) {
            QFile lock(m_server->dataDirectory() + QLatin1StringView(name));
            QVERIFY(lock.open(QIODevice::WriteOnly) && lock.write(content) >= 0);
        }
        m_server->start();
        QCOMPARE(m_owner->get("/organization").status, 200);
    }

    void aCopyWithoutItsModesOwnerAndEmptyFoldersStarts()
    {
        const QString folder = m_server->dataDirectory();
        QCOMPARE(runProgram("sh", {"-ec",
                                   R"(cp -r "$0" "$0.copy"; rm -r "$0"; mv "$0.copy" "$0"; chmod -R go+rX "$0"
                                             find "$0" -type d -empty -delete)",
                                   folder})
                     .errors,
                 QString());
        m_server->start();
        QCOMPARE(m_owner->get("/organization").status, 200);
        QVERIFY(!QFileInfo(folder + "/keys/root.key").permission(QFile::ReadOther));
    }

    void whatCannotBeMendedIsSaidInOneLine()
    {
        QVERIFY(QFile::remove(m_server->dataDirectory() + "/postgres/pg_hba.conf"));
        const QString errors = m_server->run({"migrate"}).errors;
        QVERIFY2(errors.contains("pg_hba.conf") && errors.contains("restore a backup")
                     && !errors.contains('\n'),
                 qPrintable(errors));
    }
};
ORGDESK_TEST(DamagedFolderTest)

} // namespace orgdesk::test

#include "DamagedFolderTest.moc"
