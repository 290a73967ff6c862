#include "api/client/Connection.h"
#include "tests/support/Authenticator.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QLineEdit>
#include <QSettings>
#include <QTest>

namespace orgdesk::test {

class StartTest : public QObject
{
    Q_OBJECT

    static QWidget *launchAtServer(TestApp &app)
    {
        app.launch({.server = TestServer::shared().url().toString()});
        return topLevel("startWindow");
    }

    static void signInThrough(QWidget *start, const QString &identifier, const QString &password = Password)
    {
        QWidget *step = find(start, "signInStep");
        type(step, "identifier", identifier);
        type(step, "password", password);
        click(step, "submit");
    }

    static QString linkFor(const QString &identifier)
    {
        return TestServer::shared().url().toString()
               + "/join#token=" + TestServer::shared().tokenSentTo(identifier);
    }

private slots:
    void plainHttpToAnotherComputerIsRefusedBeforeAnyRequest()
    {
        TestApp app;
        app.launch({});
        QWidget *start = topLevel("startWindow");
        screenshot(start, "start-welcome");
        click(start, "connectToServer");
        type(start, "address", "http://orgdesk.invalid");
        click(start, "submit");
        waitForText(start, "your password would travel unprotected");
        screenshot(start, "start-connect");
        QVERIFY(app.servers().knownServers().isEmpty());
    }

    void aNewPersonSignsUpAndCreatesAnOrganization()
    {
        TestApp app;
        QWidget *start = launchAtServer(app);
        const QString email = newEmail();
        click(start, "showSignUp");
        type(start, "displayName", "Ana Pérez");
        type(start, "identifier", email);
        type(start, "password", "short");
        click(start, "submit");
        find(start, "passwordError");
        screenshot(start, "start-sign-up");
        type(start, "password", Password);
        click(start, "submit");
        type(find(start, "codeStep"), "code", TestServer::shared().codeSentTo(email));
        click(start, "submit");
        waitForText(start, "Welcome, Ana Pérez");
        screenshot(start, "start-no-organization");

        click(start, "createOrganization");
        type(start, "name", "Tom & Ann's <Café>");
        QCOMPARE(find<QLineEdit>(start, "code")->text(), "tom-anns-cafe");
        choose(start, "countryCode", "Colombia");
        QCOMPARE(find<QLineEdit>(start, "defaultCurrency")->text(), "Colombian Peso");
        waitForText(start, "Up to 20 member");
        screenshot(start, "start-new-organization");
        click(start, "submit");

        auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        waitForText(window, "Tom & Ann's <Café>");
        QCOMPARE(window->session().organization().countryCode, "CO");
        QVERIFY(window->session().isOwner());
        QVERIFY(!start->isVisible());
    }

    void onAServerByInvitationOnlyTheFirstOwnerFoundsAnOrganization()
    {
        TestServer server({"--registration", "invited", "--allowed-domain", "allowed.test"});
        server.command({"staff", "add", "first@owner.test"});
        const auto signUpAs = [&](TestApp &app, const QString &email) {
            app.launch({.server = server.url().toString()});
            QWidget *start = topLevel("startWindow");
            click(start, "showSignUp");
            type(start, "displayName", "Ana Pérez");
            type(start, "identifier", email);
            type(start, "password", Password);
            click(start, "submit");
            waitForText(start, "This server is by invitation");
            screenshot(start, "start-by-invitation");
            type(start, "code", server.codeSentTo(email));
            click(start, "submit");
            waitForText(start, "Welcome, Ana Pérez");
            return start;
        };
        {
            TestApp app;
            QWidget *start = signUpAs(app, "someone@allowed.test");
            waitFor("only the way to join", [&] { return !visibleWidget(start, "createOrganization"); });
            screenshot(start, "start-only-joining");
        }
        TestApp app;
        QWidget *start = signUpAs(app, "first@owner.test");
        click(start, "createOrganization");
        type(start, "name", "Corner Kitchen");
        waitForText(start, "Any number of members");
        click(start, "submit");
        auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        click(window, "teamEntry");
        waitForRow(window, "Ana Pérez");
        QVERIFY(!visibleText(window).contains("seat"));
    }

    void aWrongPasswordKeepsWhatWasTyped()
    {
        const Caller owner = newOwner();
        TestApp app;
        QWidget *start = launchAtServer(app);
        signInThrough(start, owner.identifier, "not-the-password");
        waitForText(start, "do not match an account");
        screenshot(start, "start-sign-in");
        QCOMPARE(find<QLineEdit>(start, "identifier")->text(), owner.identifier);
    }

    void openWindowsComeBackSignedInAfterARestart()
    {
        const Caller first = newOwner();
        const Caller second = foundOrganization(first, "pionero", "Harbour Books");
        QString token;
        {
            TestApp app;
            QWidget *start = launchAtServer(app);
            signInThrough(start, first.identifier);
            waitForText(start, "Harbour Books");
            screenshot(start, "start-organizations");
            Account &account = *app.servers().accounts().first();
            for (const Caller &member : {first, second})
                app.openOrganization(account, OrganizationId::fromString(member.organizationId));
            token = account.connection().refreshToken();
        }
        QSettings settings;
        for (const QString &key : settings.allKeys())
            QVERIFY2(!settings.value(key).toStringList().join(u' ').contains(token), qPrintable(key));

        TestApp app(TestApp::Restart);
        app.launch({});
        waitFor("both windows", [&] { return app.windows().entries().size() == 2; });
        waitForText(app.windows().entries().first().window, "Corner Kitchen");
        waitForText(app.windows().entries().last().window, "Harbour Books");
    }

    void aLinkIsKeptThroughSignUpAndNeverOffersANewOrganization()
    {
        const QString email = newEmail();
        invite(newOwner(), email).expect(201);
        const QString token = TestServer::shared().tokenSentTo(email);
        const QString server =
            QString::fromLatin1(QUrl::toPercentEncoding(TestServer::shared().url().toString()));

        TestApp app;
        app.launch({.link = "orgdesk://join?server=" + server + "#token=" + token});
        QWidget *start = topLevel("startWindow");
        waitForText(start, "Join Corner Kitchen");
        screenshot(start, "start-invitation");
        click(start, "submit");
        type(start, "displayName", "Luis");
        type(start, "identifier", email);
        type(start, "password", Password);
        click(start, "submit");
        type(find(start, "codeStep"), "code", TestServer::shared().codeSentTo(email));
        click(start, "submit");
        waitForText(start, "You are signed in as");
        QVERIFY(!start->findChild<QWidget *>("createOrganization"));
        click(start, "submit");

        auto *window = static_cast<OrganizationWindow *>(topLevel("organizationWindow"));
        waitForText(window, "Corner Kitchen");
        QCOMPARE(window->session().context().roles.first().code, "cashier");
    }

    void aLinkForSomeoneElseSurvivesChangingAccount()
    {
        const Caller owner = newOwner();
        const Caller invited = signUp();
        invite(owner, invited.identifier).expect(201);

        TestApp app;
        app.showOrganizations(app.signIn(owner));
        QWidget *start = topLevel("startWindow");
        click(start, "joinWithLink");
        type(start, "link", "Here you go: " + linkFor(invited.identifier) + " See you!");
        click(start, "submit");
        click(find(start, "offerStep"), "submit");
        find(start, "banner");
        click(start, "signOut");
        click(start, "showSignIn");
        signInThrough(start, invited.identifier);
        waitForText(start, "You are signed in as " + invited.identifier);
        click(start, "submit");
        waitForText(topLevel("organizationWindow"), "Corner Kitchen");
    }

    void aLinkIsKeptThroughASecondFactor()
    {
        const Caller invited = signUp();
        const Authenticator authenticator = Authenticator::enrol(invited);
        invite(newOwner(), invited.identifier).expect(201);

        TestApp app;
        app.launch({.link = linkFor(invited.identifier)});
        QWidget *start = topLevel("startWindow");
        click(start, "showSignIn");
        signInThrough(start, invited.identifier);
        type(start, "totpCode", authenticator.nextCode().insert(3, u' '));
        screenshot(start, "start-second-factor");
        click(start, "submit");
        waitForText(start, "Join Corner Kitchen");
        QVERIFY(!start->findChild<QWidget *>("createOrganization"));
        click(start, "submit");
        waitForText(topLevel("organizationWindow"), "Corner Kitchen");
    }

    void aSessionEndedElsewhereLeadsBackToSignIn()
    {
        TestApp app;
        const QPointer<OrganizationWindow> window = app.open(newOwner());
        Caller sameSession;
        sameSession.accessToken = awaited(window->session().account().connection().accessToken());
        sameSession.remove("/session").expect(204);

        trigger(window, "reload");
        waitForText(topLevel("startWindow"), "Your session has ended");
        waitFor("the window to close", [&] { return !window; });
    }
};

ORGDESK_TEST(StartTest)

} // namespace orgdesk::test

#include "StartTest.moc"
