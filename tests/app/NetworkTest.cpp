#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"
#include "ui/preferences/Preferences.h"
#include "ui/preferences/PreferencesDialog.h"

#include <QSslKey>
#include <QSslServer>
#include <QTest>

namespace orgdesk::test {

class NetworkTest : public QObject
{
    Q_OBJECT

    // A server certificate for 127.0.0.1, signed by authority.pem in the same folder.
    static std::unique_ptr<QSslServer> privatelyCertified(const QDir &folder)
    {
        const auto make = [&folder](const QString &name, const QStringList &more) {
            const CommandResult result =
                runProgram("openssl", QStringList{"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                                                  "/CN=" + name, "-keyout", folder.filePath(name + ".key"),
                                                  "-out", folder.filePath(name + ".pem")}
                                          + more);
            if (result.exitCode != 0)
                abandonTest(result.errors);
        };
        make("authority", {});
        make("server", {"-CA", folder.filePath("authority.pem"), "-CAkey", folder.filePath("authority.key"),
                        "-addext", "subjectAltName=IP:127.0.0.1"});
        QFile key(folder.filePath("server.key"));
        key.open(QFile::ReadOnly);
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setLocalCertificateChain(QSslCertificate::fromPath(folder.filePath("server.pem")));
        configuration.setPrivateKey(QSslKey(&key, QSsl::Rsa));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        auto server = std::make_unique<QSslServer>();
        server->setSslConfiguration(configuration);
        return server;
    }

    static QWidget *connectTo(TestApp &app, const QString &address)
    {
        app.showServers();
        QWidget *start = topLevel("startWindow");
        click(start, "connectToServer");
        type(start, "address", address);
        click(start, "submit");
        return start;
    }

private slots:
    void anUntrustedCertificateStopsEverythingUntilItsAuthorityIsAdded()
    {
        const QTemporaryDir folder;
        const Relay relay(privatelyCertified(folder.path()));
        TestApp app;
        const auto forget = qScopeGuard([] { preferences::setAuthorities({}); });
        QWidget *start = connectTo(app, "https://127.0.0.1:" + QString::number(relay.port()));
        waitForText(start, "certificate cannot be trusted");
        screenshot(start, "start-certificate");
        QVERIFY(relay.requests().isEmpty());

        click(start, "bannerAction");
        auto *preferences = static_cast<PreferencesDialog *>(dialog(start));
        preferences->addAuthorityFile(folder.filePath("authority.key"));
        waitForText(preferences, "holds no certificate");
        preferences->addAuthorityFile(folder.filePath("authority.pem"));
        submit(preferences);
        find(start, "signInStep");
        QVERIFY(!visibleText(start).contains("certificate"));

        waitForText(connectTo(app, "https://localhost:" + QString::number(relay.port())),
                    "issued for another address");
    }

    void anInvitationThatACertificateStoppedCarriesOnOnceItsAuthorityIsAdded()
    {
        const QString email = newEmail();
        invite(newOwner(), email).expect(201);
        const QTemporaryDir folder;
        const Relay relay(privatelyCertified(folder.path()));
        TestApp app;
        const auto forget = qScopeGuard([] { preferences::setAuthorities({}); });
        app.launch({.link = QString("https://127.0.0.1:%1/join#token=%2")
                                .arg(relay.port())
                                .arg(TestServer::shared().tokenSentTo(email))});
        QWidget *start = topLevel("startWindow");
        waitForText(start, "certificate cannot be trusted");

        click(start, "preferences");
        static_cast<PreferencesDialog *>(dialog(start))->addAuthorityFile(folder.filePath("authority.pem"));
        submit(dialog(start));
        waitForText(start, "Join Corner Kitchen");
    }

    void requestsGoThroughTheSystemsProxy()
    {
        Relay proxy;
        proxy.stall("CONNECT");
        const QByteArrayList names{"https_proxy", "http_proxy", "no_proxy"};
        const auto restore = qScopeGuard([names, before = QProcessEnvironment::systemEnvironment()] {
            for (const QByteArray &name : names)
                qputenv(name.constData(), before.value(QString::fromLatin1(name)).toUtf8());
        });
        for (const QByteArray &name : names)
            qputenv(name.constData(), name == "no_proxy"
                                          ? QByteArray()
                                          : "http://127.0.0.1:" + QByteArray::number(proxy.port()));

        TestApp app;
        connectTo(app, "orgdesk.invalid");
        waitFor("the proxy to be asked", [&] { return proxy.count("CONNECT orgdesk.invalid:443") == 1; });
    }

    void twoServersKeepTheirOwnSessions()
    {
        const Relay other;
        TestApp app;
        OrganizationWindow *first = app.open(newOwner());
        OrganizationWindow *second =
            app.open(foundOrganization(signUp(), "pionero", "Harbour Books").through(other.port()));
        QCOMPARE(app.servers().knownServers().size(), 2);

        trigger(first, "signOut");
        waitFor("one window", [&] { return app.windows().entries().size() == 1; });
        awaited(second->session().client().run(ApiRequest::get("/memberships").uncached()));
        app.showServers();
        waitForText(topLevel("startWindow"), "Signed in as");
        screenshot(topLevel("startWindow"), "start-servers");
    }
};

ORGDESK_TEST(NetworkTest)

} // namespace orgdesk::test

#include "NetworkTest.moc"
