#include "ui/start/CredentialSteps.h"

#include "api/client/session/SessionApi.h"
#include "api/contract/problems/IdentityProblems.h"
#include "models/session/Account.h"
#include "ui/account/AccountFeature.h"
#include "ui/shell/Desktop.h"
#include "ui/start/ServerDirectory.h"
#include "ui/start/StartWindow.h"
#include "ui/widgets/basics/Banner.h"

#include <QLineEdit>

namespace orgdesk {
namespace {

Reply<Done> signedInWith(const Reply<Tokens> &tokens, Account &account)
{
    return tokens.andThen(&account, [&account](const Tokens &issued) { return account.signIn(issued); });
}

// With an invitation in hand, back is the invitation; otherwise it is the choice of server.
std::function<void()> wayBack(StartWindow &window)
{
    return [&window] { window.invitation() ? window.advance() : window.showServers(); };
}

} // namespace

SignInStep::SignInStep(StartWindow &window)
    : Step("signInStep", tr("Sign in"), tr("Use your account on %1.").arg(window.serverLabel()))
{
    Account &account = *window.account();
    form().addText("identifier", tr("Email or phone"));
    form().addPassword("password", tr("Password"));
    QLineEdit *code = form().addText("totpCode", tr("Code from your authenticator app"));
    form().setHint("totpCode", tr("If you lost your phone, type one of your recovery codes."));
    form().setFieldVisible("totpCode", false);
    form().require({"identifier", "password", "totpCode"});
    form().showBeside("totpCode", problems::TotpRefused);
    connect(&form(), &Form::edited, this, [this, code](const QString &field) {
        if (field != u"identifier")
            return;
        code->clear();
        form().setFieldVisible("totpCode", false);
    });

    if (window.servers().awaitsKeychain(account)) {
        form().banner().showMessage(
            Tone::Warning,
            tr("This computer's keychain did not give Orgdesk your sign-in. Unlock it and try again, or sign in below."),
            Icon::Lock);
        form().banner().setAction(tr("Try again"), [&window, &account] { window.desktop().resume(account); });
    }

    setMainButton(tr("Sign in"), [this, code, &window, &account] {
        const Reply<Tokens> tokens =
            SessionApi(account.client())
                .signIn(form().value("identifier"), form().value("password"), form().value("totpCode"));
        form().submit(
            signedInWith(tokens, account), [&window] { window.advanceAfterSignIn(); },
            [this, code](const Failure &failure) {
                if (!failure.is(problems::TotpRequired))
                    return form().showFailure(failure);
                form().setFieldVisible("totpCode", true);
                code->setFocus();
            });
    });
    addLink("showSignUp", tr("Create an account"), [this, &window] {
        window.showStep(new SignUpStep(window, {.identifier = form().value("identifier")}));
    });
    addLink("forgotPassword", tr("Forgot your password?"), [this, &window, &account] {
        openPasswordReset(account, window.desktop(), form().value("identifier"), &window);
    });
    if (window.isLocal())
        addLink("showOutbox", tr("Outbox"), [&window] { window.desktop().showOutbox(&window); });
    addLink("back", tr("Back"), wayBack(window));
}

SignUpStep::SignUpStep(StartWindow &window, const SignUpDetails &details)
    : Step("signUpStep", tr("Create your account"),
           window.invitation()
               ? tr("Use the email or phone that the invitation was sent to. The account is kept on %1.")
                     .arg(window.serverLabel())
               : tr("It is kept on %1.").arg(window.serverLabel()))
{
    form().addText("displayName", tr("Your name"), details.name);
    form().addText("identifier", tr("Email or phone"), details.identifier);
    form().setHint("identifier", tr("A phone starts with + and its country code."));
    form().addPassword("password", tr("Password"))->setText(details.password);
    form().setHint("password", tr("At least 10 characters. A few unrelated words work well."));
    form().require({"displayName", "identifier", "password"});

    setMainButton(tr("Continue"), [this, &window] {
        const SignUpDetails typed{form().value("displayName"), form().value("identifier"),
                                  form().value("password")};
        form().submit(
            SessionApi(window.account()->client()).signUp(typed.identifier, typed.password, typed.name),
            [&window, typed](const QString &challengeId) {
                window.showStep(new CodeStep(window, typed, challengeId));
            });
    });
    addLink("showSignIn", tr("I already have an account"),
            [&window] { window.showStep(new SignInStep(window)); });
    addLink("back", tr("Back"), wayBack(window));
}

CodeStep::CodeStep(StartWindow &window, const SignUpDetails &details, const QString &challengeId)
    : Step("codeStep", tr("Type your code"), tr("It is in the message to %1.").arg(details.identifier)),
      m_challengeId(challengeId)
{
    Account &account = *window.account();
    form().addText("code", tr("Code"))->setInputMethodHints(Qt::ImhDigitsOnly);
    form().require({"code"});
    form().showBeside("code", problems::CodeRefused);
    explainDelivery(window, details.identifier);

    setMainButton(tr("Create account"), [this, &window, &account] {
        const Reply<Tokens> tokens =
            SessionApi(account.client()).confirmSignUp(m_challengeId, form().value("code"));
        form().submit(signedInWith(tokens, account), [&window] { window.advanceAfterSignIn(); });
    });
    addLink("sendAgain", tr("Send another code"), [this, &account, details] {
        form().submit(SessionApi(account.client()).signUp(details.identifier, details.password, details.name),
                      [this](const QString &next) {
                          m_challengeId = next;
                          form().banner().showMessage(Tone::Success,
                                                      tr("Another code is on its way. Use the newest one."));
                      });
    });
    addLink("back", tr("Back"), [&window, details] { window.showStep(new SignUpStep(window, details)); });
}

void CodeStep::explainDelivery(StartWindow &window, const QString &identifier)
{
    auto *notice = new Banner;
    notice->setObjectName("deliveryNotice");
    form().addWidget(notice);
    const bool isPhone = SessionApi::identifierType(identifier) == u"phone";
    SessionApi(window.account()->client())
        .serverInfo()
        .then(this, [&window, notice, isPhone](const ServerInfo &info) {
            if (isPhone ? info.whatsappDelivery : info.emailDelivery)
                return;
            if (!window.isLocal())
                return notice->showMessage(
                    Tone::Warning,
                    tr("This server does not send such messages. Ask whoever runs it for your code."));
            notice->showMessage(Tone::Accent,
                                tr("Mail is not set up yet, so the message stayed on this computer."),
                                Icon::Inbox);
            notice->setAction(tr("Read it"), [&window] { window.desktop().showOutbox(&window); });
        });
}

} // namespace orgdesk
