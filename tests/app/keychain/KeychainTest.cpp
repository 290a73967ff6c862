#include "app/Keychain.h"
#include "api/client/Connection.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTest>

namespace orgdesk::test {

// Against a gnome-keyring of the test's own, on a session bus of its own that can start no service.
class KeychainTest : public QObject
{
    Q_OBJECT

    void startBus()
    {
        QFile configuration(m_home.filePath("bus.conf"));
        QVERIFY(configuration.open(QFile::WriteOnly));
        configuration.write("<busconfig><type>session</type><listen>unix:path="
                            + m_home.filePath("bus").toUtf8()
                            + "</listen><policy context='default'><allow send_destination='*'/>"
                              "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
        configuration.close();
        // GLib ends a program whose bus goes, so the bus lasts until the application does.
        auto *bus = new QProcess(qApp);
        connect(qApp, &QObject::destroyed, [bus] {
            bus->terminate();
            bus->waitForFinished();
        });
        tieToThisProgram(*bus);
        bus->start("dbus-daemon",
                   {"--config-file=" + configuration.fileName(), "--nofork", "--print-address"});
        QVERIFY(bus->waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", bus->readLine().trimmed());
    }

    static bool isInAnyFile(const QString &secret)
    {
        for (const auto place : {QStandardPaths::GenericConfigLocation, QStandardPaths::GenericCacheLocation,
                                 QStandardPaths::GenericDataLocation}) {
            QDirIterator files(QStandardPaths::writableLocation(place), QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                if (file.open(QFile::ReadOnly) && file.readAll().contains(secret.toUtf8()))
                    return true;
            }
        }
        return false;
    }

    QTemporaryDir m_home;
    QProcess m_keyring;

private slots:
    void initTestCase()
    {
        startBus();
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name : QStringList{"HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, m_home.path());
        environment.remove("GNOME_KEYRING_CONTROL");
        m_keyring.setProcessEnvironment(environment);
        tieToThisProgram(m_keyring);
        m_keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        m_keyring.write("a test's keyring");
        m_keyring.closeWriteChannel();
        QVERIFY(eventually([] {
            return runProgram("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.secrets",
                                            "/org/freedesktop/secrets",
                                            "org.freedesktop.Secret.Service.ReadAlias", "string:default"})
                .output.contains("collection/login");
        }));
    }

    void aSessionIsKeptInTheKeyringAloneUntilSignOut()
    {
        const Caller owner = newOwner();
        const QString key = Account::keyOf(TestServer::shared().url());
        QString token;
        {
            TestApp app(TestApp::Fresh, std::make_unique<Keychain>());
            token = app.open(owner)->session().account().connection().refreshToken();
            QCOMPARE(awaited(Keychain().read(key)), token);
        }
        QVERIFY(!isInAnyFile(token));

        TestApp app(TestApp::Restart, std::make_unique<Keychain>());
        app.launch({});
        auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        waitFor("the renewal",
                [&] { return window->session().account().connection().refreshToken() != token; });
        QCOMPARE(awaited(Keychain().read(key)), window->session().account().connection().refreshToken());

        trigger(window, "signOut");
        find(topLevel("startWindow"), "signInStep");
        QCOMPARE(awaited(Keychain().read(key)), QString());
    }

    void withoutAKeyringThePersonStaysSignedInAndIsTold()
    {
        m_keyring.terminate();
        QVERIFY(m_keyring.waitForFinished());
        TestApp app(TestApp::Fresh, std::make_unique<Keychain>());
        OrganizationWindow *window = app.open(newOwner());
        waitForText(window, "you stay signed in only until you quit");
        QVERIFY(window->session().account().isSignedIn());
        QVERIFY(!isInAnyFile(window->session().account().connection().refreshToken()));
    }
};

ORGDESK_TEST(KeychainTest)

} // namespace orgdesk::test

#include "KeychainTest.moc"
