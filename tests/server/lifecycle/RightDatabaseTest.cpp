// A command works on the installation that the service uses, and only three of them make or change one.
#include "api/server/plumbing/process/SettingsFile.h"
#include "tests/server/lifecycle/ExternalPostgres.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Released.h"

#include <QDir>
#include <QTest>

namespace orgdesk::test {

class RightDatabaseTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static CommandResult run(const QStringList &words)
    {
        return runProgram(programPath("orgdesk-server"), words);
    }

    QString write(const QString &name, const QString &content) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content.toUtf8()) < 0)
            abandonTest(file.errorString());
        return file.fileName();
    }

    QString organizationsIn(const QString &backup) const
    {
        const QStringList folder{"--data-dir", m_folder.filePath(unique("restored"))};
        run(QStringList{"restore", backup} + folder);
        return Sql("owner", TestServer(folder + QStringList{"--no-worker"}))
            .text("SELECT string_agg(code, ' ' ORDER BY code) FROM organization.organizations");
    }

private slots:
    void initTestCase()
    {
        QFile::setPermissions(m_folder.path(), QFile::permissions(m_folder.path()) | QFile::ExeOther);
    }

    void noOtherCommandMakesAnInstallation()
    {
        const QString folder = m_folder.filePath("mistyped");
        for (const QString &words :
             QStringList{"check", "demo", "worker", "database-url", "audit verify", "keys rotate",
                         "staff add a@example.test", "sessions end-all"}) {
            QVERIFY2(
                run(words.split(' ') << "--data-dir" << folder).errors.contains("There is no Orgdesk in"),
                qPrintable(words));
            QVERIFY(!QFile::exists(folder));
        }
    }

    void whereTheServiceUsesAnExternalDatabaseThatIsSavedOrNothing()
    {
        ExternalPostgres postgres;
        postgres.createDatabase("live");
        const QString folder = m_folder.filePath("service");
        const QString serving = "ORGDESK_DATA_DIR=" + folder
                                + "\nORGDESK_DATABASE_URL=" + postgres.url("orgdesk_runtime:one", "live")
                                + "\nORGDESK_WORKER_DATABASE_URL='"
                                + postgres.url("orgdesk_worker:two", "live") + "'\n";
        const QString partial = write("partial.conf", serving);
        const QString whole =
            write("whole.conf", serving + "ORGDESK_OWNER_DATABASE_URL=" + postgres.url("managed", "live"));
        QCOMPARE(run({"restore", releasedBackup(), "--settings", whole}).errors, QString());

        const QString backup = m_folder.filePath("live.zip");
        for (const QStringList &words : {QStringList{"backup", backup}, {"check"}, {"migrate"}, {"serve"}})
            QVERIFY2(run(words + QStringList{"--data-dir", folder})
                         .errors.contains("keys of a database that is not in"),
                     qPrintable(words.first()));
        QVERIFY(run({"backup", backup, "--settings", partial}).errors.contains("needs --owner-database-url"));
        QVERIFY(!QFile::exists(folder + "/postgres") && !QFile::exists(backup));

        QCOMPARE(run({"backup", backup, "--settings", whole}).errors, QString());
        QCOMPARE(organizationsIn(backup), "luna sol");
        QVERIFY(run({"backup", backup + "2", "--settings", whole, "--keys-dir",
                     TestServer::shared().dataDirectory() + "/keys"})
                    .errors.contains("are not this database's"));
    }

    void anOlderOrNewerFolderIsSavedAsItIs()
    {
        const QString folder = m_folder.filePath("older");
        layReleasedFolder(folder);
        QVERIFY(run({"check", "--data-dir", folder}).errors.contains("orgdesk-server migrate"));
        QCOMPARE(run({"backup", folder + ".zip", "--data-dir", folder}).errors, QString());
        QVERIFY(!QFile::exists(folder + "/backups"));
        QVERIFY(run({"migrate", "--data-dir", folder}).output.startsWith("Applied: 0010_"));
        QCOMPARE(organizationsIn(folder + ".zip"), "luna sol");

        const TestServer newer({"--data-dir", folder, "--no-worker"});
        Sql("owner", newer)
            .runScript("INSERT INTO reference.migrations (name, checksum) VALUES ('9999_future.sql', '')");
        QCOMPARE(newer.run({"backup", folder + "-newer.zip"}).errors, QString());
    }

    void newerLogicIsNotReplacedAndOlderLogicIsBackedUp()
    {
        const TestServer server({"--no-worker"});
        Sql owner("owner", server);
        owner.runScript(
            "UPDATE reference.migrations SET checksum = '', release = '99.0.0' WHERE name = 'logic'");
        QVERIFY(server.run({"migrate"}).errors.contains("newer Orgdesk (99.0.0)"));

        owner.runScript("UPDATE reference.migrations SET release = '0.2.0' WHERE name = 'logic'");
        QCOMPARE(server.command({"migrate"}), "Applied: logic.");
        QCOMPARE(QDir(server.dataDirectory() + "/backups").entryList({"before-upgrade-*.zip"}).size(), 1);
    }

    void theServicesFileAppliesUnlessAnotherFolderIsNamed()
    {
        const server::ServicePaths service{write("server.conf", "ORGDESK_WORKERS=3"),
                                           m_folder.filePath("lib")};
        const auto read = [&](const QHash<QString, QString> &given) {
            return server::settingsFileFor(server::Settings(given), service);
        };
        const server::Variables all{{"ORGDESK_WORKERS", "3"}, {"ORGDESK_DATA_DIR", service.dataDirectory}};
        QCOMPARE(read({}), all);
        QCOMPARE(read({{"data-dir", service.dataDirectory + '/'}}), all);
        QCOMPARE(read({{"data-dir", m_folder.filePath("another")}}), server::Variables());
        QCOMPARE(read({{"data-dir", m_folder.filePath("another")}, {"settings", service.settingsFile}}), all);
        QVERIFY_THROWS_EXCEPTION(server::StartupError, read({{"settings", m_folder.filePath("none.conf")}}));
    }

    void theFileIsReadAsSystemdReadsIt()
    {
        QCOMPARE(server::parseSettingsFile(
                     "# A=1\n; B=2\n\n C = two words  \nD='it \\ \"is\" # so'\nE=\"a\\\"b\\\\c\\d $x\"\n"
                     "F=a,b;c#d'e\nG=one\\\ntwo\nH=\nI='x\nJ=y'\nC2=a\\ b"),
                 server::Variables({{"C", "two words"},
                                    {"D", "it \\ \"is\" # so"},
                                    {"E", "a\"b\\c\\d $x"},
                                    {"F", "a,b;c#d'e"},
                                    {"G", "onetwo"},
                                    {"H", ""},
                                    {"I", "x\nJ=y"},
                                    {"C2", "a b"}}));
    }
};
ORGDESK_TEST(RightDatabaseTest)

} // namespace orgdesk::test

#include "RightDatabaseTest.moc"
