#include "api/contract/Version.h"
#include "api/contract/Compatibility.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"

#include <QAbstractButton>
#include <QTest>

namespace orgdesk::test {

class VersionTest : public QObject
{
    Q_OBJECT

    static QWidget *launchAt(TestApp &app, const Relay &relay)
    {
        app.launch({.server = "127.0.0.1:" + QString::number(relay.port())});
        return topLevel("startWindow");
    }

private slots:
    void aServerServesTheEarlierAppsOfItsMajorRelease()
    {
        const auto of = [](const QString &app, const QString &server) {
            return compatibilityOf(QVersionNumber::fromString(app), QVersionNumber::fromString(server));
        };
        QCOMPARE(of("1.2.9", "1.2.0"), Compatibility::Compatible);
        QCOMPARE(of("1.2.0", "1.10.0"), Compatibility::Compatible);
        QCOMPARE(of("1.10.0", "1.2.0"), Compatibility::ServerTooOld);
        QCOMPARE(of("2.0.0", "1.9.0"), Compatibility::ServerTooOld);
        QCOMPARE(of("1.9.0", "2.0.0"), Compatibility::AppTooOld);
        QCOMPARE(of("0.1.0", "0.1.7"), Compatibility::Compatible);
        QCOMPARE(of("0.1.0", "0.2.0"), Compatibility::AppTooOld);
        QCOMPARE(of("0.2.0", "0.1.0"), Compatibility::ServerTooOld);
    }

    void connectingSaysWhichSideToUpgrade()
    {
        Relay relay;
        TestApp app;
        relay.poseAsVersion("99.0.0");
        QWidget *start = launchAt(app, relay);
        waitForText(start, "This app (version " + version() + ") is too old for the server (version 99.0.0)");
        screenshot(start, "start-version");
        relay.poseAsVersion("0.0.1");
        waitForText(launchAt(app, relay), "too new for the server (version 0.0.1)");
        QVERIFY(app.servers().knownServers().isEmpty());

        relay.poseAsVersion(version().section(u'.', 0, 1).toLatin1() + ".99");
        find(launchAt(app, relay), "signInStep");
    }

    void aWindowWhoseServerComesBackUpgradedTurnsReadOnlyAndSaysWhy()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        Relay relay;
        TestApp app;
        OrganizationWindow *window = app.open(owner.through(relay.port()), PageId::Outlets);
        waitForRow(window, "Centro");

        relay.goAway();
        waitForText(window, "The server is away");
        relay.poseAsVersion("99.0.0");
        relay.comeBack();
        waitForText(window, "too old for the server");
        QVERIFY(!find<QAbstractButton>(window, "addOutlet")->isEnabled());
        waitForRow(window, "Centro");
        screenshot(window, "window-version");
    }

    void aMismatchDoesNotCostTheSession()
    {
        Relay relay;
        {
            TestApp app;
            app.open(newOwner().through(relay.port()));
        }
        relay.poseAsVersion("99.0.0");
        TestApp app(TestApp::Restart);
        app.launch({});
        auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        waitForText(window, "too old for the server");

        // Past the half minute for which a refresh token that has been used still works.
        TestServer::shared().advanceClock(std::chrono::minutes(1));
        const auto reset = qScopeGuard([] { TestServer::shared().resetClock(); });
        relay.poseAsVersion({});
        awaited(window->session().client().run(ApiRequest::get("/memberships").uncached()));
        QVERIFY(window->session().account().isSignedIn());
    }
};

ORGDESK_TEST(VersionTest)

} // namespace orgdesk::test

#include "VersionTest.moc"
