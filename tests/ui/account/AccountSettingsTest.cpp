#include "api/contract/SignInPolicy.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestProvider.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace orgdesk::test {

class AccountSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void anOwnerSetsTheSignInRulesAndRestoresTheDefaults()
    {
        TestApp app;
        const Caller owner = newOwner();
        const auto saved = [&] {
            return SignInPolicy::fromJson(owner.get("/organization/sign-in-policy").data());
        };
        OrganizationWindow *window = app.open(owner, PageId::Settings);
        choose(window, "settingsTabs", "Sign-in");
        QVERIFY(!find(window, "savePolicy")->isEnabled());
        type(window, "codeLength", "8");
        choose(window, "totpAlgorithm", "SHA256");
        screenshot(window, "sign-in-policy");
        click(window, "savePolicy");
        waitForText(window, "The sign-in rules are saved");
        QVERIFY((saved() == SignInPolicy{.codeLength = 8, .totpAlgorithm = "SHA256"}));

        click(window, "restoreDefaults");
        click(window, "savePolicy");
        waitFor("the defaults", [&] { return saved() == SignInPolicy(); });
    }

    void mailSettingsAreTriedSavedAndRemoved()
    {
        TestApp app;
        TestProvider smtp("none");
        const Caller owner = newOwner(TestServer::shared(), "unlimited");
        OrganizationWindow *window = app.open(owner);
        app.showMailSettings(app.signIn(owner), window);
        QWidget *form = dialog(window, "mailSettings");
        type(form, "host", "127.0.0.1");
        choose(form, "security", "None");
        type(form, "port", QString::number(smtp.port()));
        type(form, "username", TestProvider::Username);
        type(form, "password", "not-the-password");
        type(form, "fromAddress", "team");
        click(form, "sendTest");
        QWidget *prompt = dialog(window, "elevation");
        type(prompt, "password", Password);
        submit(prompt);
        QVERIFY(find<QLabel>(form, "fromAddressError")->text().startsWith("Enter the sender's"));

        type(form, "fromAddress", "team@example.test");
        click(form, "sendTest");
        waitForText(form, "did not accept the user name");
        screenshot(form, "mail-settings");
        type(form, "password", TestProvider::Secret);
        click(form, "sendTest");
        waitForText(form, "took a test message");
        smtp.deliveredTo(owner.identifier);
        submit(form);

        const QString address = newEmail();
        invite(owner, address).expect(201);
        smtp.deliveredTo(address);

        app.showMailSettings(app.signIn(owner), window);
        form = dialog(window, "mailSettings");
        QCOMPARE(find<QLineEdit>(form, "password")->text(), QString());
        click(form, "stopSending");
        submit(dialog(form, "confirmation"));
        QCOMPARE(owner.get("/server").data().value("emailDelivery").toBool(true), false);
    }
};
ORGDESK_TEST(AccountSettingsTest)

} // namespace orgdesk::test

#include "AccountSettingsTest.moc"
