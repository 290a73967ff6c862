#include "api/client/Connection.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"

#include <QDir>
#include <QTest>

namespace orgdesk::test {

class LockedKeychainTest : public QObject
{
    Q_OBJECT

    // Answers the folder of the offline cache.
    static QDir useAndQuit(const Caller &owner)
    {
        addOutlet(owner.through(owner.server->port()), {{"name", "Centro"}});
        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Outlets);
        waitForRow(window, "Centro");
        return {window->session().account().cacheFolder()};
    }

    static QWidget *launchLocked(TestApp &app)
    {
        KeychainInMemory::refusals = 1;
        app.launch({});
        return find(topLevel("startWindow"), "signInStep");
    }

private slots:
    void aRefusalForgetsNothingAndCanBeTriedAgainOffline()
    {
        Relay relay;
        useAndQuit(newOwner().through(relay.port()));
        relay.goAway();
        {
            TestApp app(TestApp::Restart);
            waitForText(launchLocked(app), "keychain did not give");
        }
        TestApp app(TestApp::Restart);
        QWidget *step = launchLocked(app);
        screenshot(step->window(), "start-keychain");
        click(step, "bannerAction");
        waitForRow(topLevel("organizationWindow"), "Centro");
    }

    void aRefusedWriteIsMadeAgain()
    {
        useAndQuit(newOwner());
        const QString key = Account::keyOf(TestServer::shared().url());
        const QString replaced = KeychainInMemory::tokens.value(key);
        TestApp app(TestApp::Restart);
        app.launch({});
        KeychainInMemory::refusals = 1;
        const auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        waitFor("the new token to be stored",
                [&] { return KeychainInMemory::tokens.value(key) != replaced; });
        QCOMPARE(KeychainInMemory::refusals, 0);
        QCOMPARE(KeychainInMemory::tokens.value(key),
                 window->session().account().connection().refreshToken());
    }

    void forgettingTheServerStillRemovesEverything()
    {
        const QDir cache = useAndQuit(newOwner());
        TestApp app(TestApp::Restart);
        click(launchLocked(app), "back");
        QVERIFY(cache.exists());
        KeychainInMemory::refusals = 1;
        click(topLevel("startWindow"), "forgetServer");
        waitFor("the cache to go", [&] { return !cache.exists(); });
        QCOMPARE(KeychainInMemory::tokens.value(Account::keyOf(TestServer::shared().url())), QString());
    }

    void withNoKeychainAtAllQuittingLeavesNoData()
    {
        QDir cache;
        {
            TestApp app;
            KeychainInMemory::refusals = 100;
            OrganizationWindow *window = app.open(newOwner());
            waitForText(window, "you stay signed in only until you quit");
            cache.setPath(window->session().account().cacheFolder());
            QVERIFY(cache.exists());
        }
        QVERIFY(!cache.exists());
        TestApp app(TestApp::Restart);
        QVERIFY(!visibleText(launchLocked(app)).contains("keychain"));
    }
};

ORGDESK_TEST(LockedKeychainTest)

} // namespace orgdesk::test

#include "LockedKeychainTest.moc"
