#include "api/client/session/SessionApi.h"
#include "ui/account/AccountTabs.h"
#include "ui/account/CodeDialogs.h"
#include "ui/account/RecoveryKeyDialogs.h"
#include "ui/account/TwoStepDialogs.h"
#include "ui/shell/Desktop.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/forms/Confirmation.h"

namespace orgdesk {

SecurityTab::SecurityTab(AccountDialog &dialog) : AccountTab(dialog)
{
    load<AccountDetails>([&dialog] { return dialog.api().details(); },
                         std::bind_front(&SecurityTab::fill, this));
}

void SecurityTab::fill(const AccountDetails &details)
{
    constexpr int FewRecoveryCodes = 3;
    addCard(tr("Password"), tr("Changing it signs you out on every other device."),
            (new Button("changePassword", tr("Change…")))->onClick([this] { changePassword(); }));

    if (!m_dialog.desktop().localDataFolder(m_dialog.account()).isEmpty())
        addCard(
            tr("Recovery key"), tr("It lets you choose a new password without a code."),
            (new Button("renewRecoveryKey", tr("Make a new one…")))->onClick([this] { renewRecoveryKey(); }));

    Card *card = addCard(tr("Two-step sign-in"),
                         tr("With it on, signing in also takes a code from an app on your phone."));
    if (!details.hasTotp) {
        addEntry(card, new IconMark(Icon::Lock, Tone::Neutral, 32), tr("Off"),
                 tr("Your password alone opens your account."),
                 (new Button("turnTotpOn", tr("Turn on…"), ButtonKind::Primary))->onClick([this] {
                     turnTotpOn();
                 }));
        return;
    }
    addEntry(card, new IconMark(Icon::Lock, Tone::Success, 32), tr("On"),
             tr("Codes come from your authenticator app."),
             (new Button("turnTotpOff", tr("Turn off…")))->onClick([this] { turnTotpOff(); }));
    addEntry(
        card,
        new IconMark(Icon::Key, details.recoveryCodesLeft > FewRecoveryCodes ? Tone::Neutral : Tone::Warning,
                     32),
        tr("%n recovery code(s) left", nullptr, details.recoveryCodesLeft),
        tr("Each signs you in once without your phone."),
        (new Button("renewRecoveryCodes", tr("Make new ones…")))->onClick([this] { renewRecoveryCodes(); }));
}

void SecurityTab::changePassword()
{
    auto *dialog = new FormDialog(&m_dialog, tr("Change your password"), tr("Change password"));
    Form &form = dialog->form();
    form.addPassword("currentPassword", tr("Current password"));
    addNewPassword(form, "newPassword");
    form.require({"currentPassword"});
    dialog->onSubmit([this, dialog, &form] {
        dialog->submit(
            m_dialog.api().changePassword(form.value("currentPassword"), form.value("newPassword")));
    });
    m_dialog.announceWhenAccepted(dialog,
                                  tr("Your password is changed, and your other devices are signed out."));
    dialog->open();
}

void SecurityTab::renewRecoveryKey()
{
    FormDialog *dialog =
        confirm(&m_dialog, {.title = tr("Make a new recovery key?"),
                            .consequence = tr("Any key that you have now will stop working."),
                            .verb = tr("Make a new key"),
                            .isDangerous = false});
    dialog->onSubmit([this, dialog] {
        dialog->submit(SessionApi(m_dialog.account().client()).renewRecoveryKey(),
                       [this](const QString &key) { showRecoveryKey(&m_dialog, key); });
    });
}

void SecurityTab::turnTotpOn()
{
    m_dialog.api().beginTotp().then(
        this, [this](const TotpEnrolment &enrolment) { (new TotpSetUpDialog(m_dialog, enrolment))->open(); },
        m_dialog.failureHandler());
}

void SecurityTab::turnTotpOff()
{
    confirm(
        &m_dialog,
        {tr("Turn off two-step sign-in?"),
         tr("Anyone who learns your password will be able to sign in, and your recovery codes will stop working."),
         tr("Turn off")},
        [this] { return m_dialog.api().removeTotp(); });
}

void SecurityTab::renewRecoveryCodes()
{
    FormDialog *dialog =
        confirm(&m_dialog, {.title = tr("Make new recovery codes?"),
                            .consequence = tr("The ones that you have now will stop working."),
                            .verb = tr("Make new codes"),
                            .isDangerous = false});
    dialog->onSubmit([this, dialog] {
        dialog->submit(m_dialog.api().renewRecoveryCodes(), [this](const QStringList &codes) {
            (new RecoveryCodesDialog(m_dialog, codes))->open();
        });
    });
}

} // namespace orgdesk
