#include "api/contract/problems/TeamProblems.h"
#include "tests/support/Authenticator.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"
#include "ui/account/AccountFeature.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QTest>

namespace orgdesk::test {

class AccountDialogTest : public QObject
{
    Q_OBJECT

    static QWidget *openAccount(TestApp &app, const Caller &member, const QString &tab)
    {
        OrganizationWindow *window = app.open(member);
        trigger(window, "openAccount");
        QWidget *account = dialog(window, "account");
        choose(account, "accountTabs", tab);
        return account;
    }

    static void confirmPassword(QWidget *account)
    {
        QWidget *prompt = dialog(account, "elevation");
        type(prompt, "password", Password);
        submit(prompt);
    }

    static int statusOfSignIn(const QString &identifier, const QString &password, const QJsonValue &code = {})
    {
        return Caller()
            .post("/sessions", {{"identifierType", "email"},
                                {"identifier", identifier},
                                {"password", password},
                                {"totpCode", code}})
            .status;
    }

    static QStringList savedCodes(QWidget *recovery)
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("codes.txt"));
        click(recovery, "saveCodes");
        QWidget *chooser = dialog(recovery);
        type(chooser, "fileNameEdit", file.fileName());
        static_cast<QDialog *>(chooser)->accept();
        waitForText(recovery, "Saved.");
        if (file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther)
            || !file.open(QFile::ReadOnly))
            abandonTest("The codes' file is not the user's alone.");
        return QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    }

    const QString m_newPassword = "copper-finch-orchard-19";

private slots:
    void changesTheNameAndAddsAndRemovesAnAddress()
    {
        TestApp app;
        const Caller owner = newOwner();
        QWidget *account = openAccount(app, owner, "Profile");
        click(account, "changeName");
        type(dialog(account), "displayName", "Ana <b>Núñez</b>");
        submit(dialog(account));
        waitFor("the new name", [&] { return app.signIn(owner).person().displayName == "Ana <b>Núñez</b>"; });

        click(account, "addAddress");
        QWidget *form = dialog(account, "addAddress");
        type(form, "identifier", "+57 300 555 0142");
        click(form, "submit");
        confirmPassword(account);
        type(form, "code", "0");
        click(form, "submit");
        waitForText(form, "That code is wrong");
        screenshot(form, "account-add-address");
        type(form, "code", owner.server->codeSentTo("+573005550142"));
        submit(form);
        waitForText(account, "+573005550142");
        screenshot(account, "account-profile");

        click(account, "removeAddress");
        submit(dialog(account, "confirmation"));
        QCOMPARE(statusOfSignIn(owner.identifier, Password), 401);
    }

    void changesThePassword()
    {
        TestApp app;
        const Caller owner = newOwner();
        QWidget *account = openAccount(app, owner, "Security");
        click(account, "changePassword");
        QWidget *form = dialog(account);
        type(form, "currentPassword", "not my password");
        type(form, "newPassword", m_newPassword);
        click(form, "submit");
        QCOMPARE(find<QLabel>(form, "currentPasswordError")->text(), "That is not your password. Try again.");
        screenshot(form, "account-password");
        type(form, "currentPassword", Password);
        submit(form);
        waitForText(account, "Your password is changed");
        screenshot(account, "account-security-off");
        QCOMPARE(statusOfSignIn(owner.identifier, m_newPassword), 201);
    }

    void turnsTwoStepSignInOnAndOff()
    {
        TestApp app;
        const Caller owner = newOwner();
        QWidget *account = openAccount(app, owner, "Security");
        click(account, "turnTotpOn");
        confirmPassword(account);
        QWidget *setUp = dialog(account, "totpSetUp");
        screenshot(setUp, "account-totp");
        const Authenticator phone("otpauth://totp/x?algorithm=SHA1&digits=6&period=30&secret="
                                  + find<QLabel>(setUp, "totpSecret")->text().remove(u' '));
        type(setUp, "totpCode", phone.code());
        submit(setUp);

        QWidget *recovery = dialog(account, "recoveryCodes");
        screenshot(recovery, "account-recovery-codes");
        click(recovery, "copyCodes");
        const QStringList codes = QGuiApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(savedCodes(recovery), codes);
        click(recovery, "cancel");
        waitForText(account, "10 recovery code");
        screenshot(account, "account-security-on");
        QCOMPARE(statusOfSignIn(owner.identifier, Password), 401);
        QCOMPARE(statusOfSignIn(owner.identifier, Password, codes.last()), 201);

        click(account, "turnTotpOff");
        submit(dialog(account, "confirmation"));
        QCOMPARE(statusOfSignIn(owner.identifier, Password), 201);
    }

    void signsAnotherDeviceOut()
    {
        TestApp app;
        const Caller owner = newOwner();
        QWidget *account = openAccount(app, owner, "Sessions");
        waitForText(account, "This computer");
        screenshot(account, "account-sessions");
        click(account, "endSession");
        waitForText(account, "That device is signed out");
        QCOMPARE(owner.get("/account").status, 401);
        waitFor("one session", [&] { return !visibleWidget(account, "endSession"); });
    }

    void aMemberLeavesButTheLastOwnerCannot()
    {
        TestApp app;
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        QWidget *account = openAccount(app, owner, "Organizations");
        waitForText(account, "Corner Kitchen");
        screenshot(account, "account-organizations");
        click(account, "leave");
        QWidget *refused = dialog(account, "confirmation");
        click(refused, "submit");
        waitForText(refused, problems::LastAdministratorRequired.message());
        QCOMPARE(owner.get("/membership").status, 200);
        click(refused, "cancel");

        account = openAccount(app, member, "Organizations");
        click(account, "leave");
        submit(dialog(account, "confirmation"));
        QCOMPARE(member.get("/membership").outcome(), "403 tenant.context_rejected");
    }

    void aForgottenPasswordIsReplacedWithACode()
    {
        TestApp app;
        const Caller person = signUp();
        Account account(person.server->url());
        QWidget window;
        window.show();
        openPasswordReset(account, app, person.identifier, &window);
        QWidget *form = dialog(&window, "passwordReset");
        click(form, "submit");
        waitForText(form, "we sent a code");
        type(form, "code", person.server->codeSentTo(person.identifier));
        type(form, "password", "short");
        click(form, "submit");
        QCOMPARE(find<QLabel>(form, "passwordError")->text(), "Use at least 10 characters.");
        screenshot(form, "password-reset");
        type(form, "password", m_newPassword);
        submit(form);
        QCOMPARE(statusOfSignIn(person.identifier, m_newPassword), 201);
    }
};
ORGDESK_TEST(AccountDialogTest)

} // namespace orgdesk::test

#include "AccountDialogTest.moc"
