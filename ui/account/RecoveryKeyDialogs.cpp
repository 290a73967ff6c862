#include "ui/account/RecoveryKeyDialogs.h"

#include "api/client/session/SessionApi.h"
#include "models/session/Account.h"
#include "ui/account/CodeDialogs.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/forms/SecretDialog.h"

namespace orgdesk {
namespace {

class RecoveryDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(RecoveryDialog)

public:
    RecoveryDialog(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent)
        : FormDialog(parent, tr("Choose a new password"), tr("Change password"))
    {
        setObjectName("passwordRecovery");
        setIntroduction(tr("Type the recovery key that Orgdesk gave you on this computer."));
        form().addText("identifier", tr("Email or phone"), identifier);
        form().addText("recoveryKey", tr("Recovery key"));
        addNewPassword(form(), "password");
        form().require({"identifier", "recoveryKey"});
        addToFooter(
            (new Button("useCode", tr("I have no key"), ButtonKind::Link))
                ->onClick([this, &account, &desktop, parent] {
                    (new PasswordResetDialog(account, desktop, form().value("identifier"), parent))->open();
                    reject();
                }));
        onSubmit([this, &account, parent] {
            submit(
                SessionApi(account.client())
                    .recoverPassword(form().value("identifier"), form().value("recoveryKey"),
                                     form().value("password")),
                [parent](const QString &next) {
                    showSecretOnce(
                        parent, tr("Your password is changed"),
                        tr("The old recovery key no longer works. Keep this one in its place, then sign in with the new password."),
                        next);
                });
        });
    }
};

} // namespace

QDialog *showRecoveryKey(QWidget *parent, const QString &key)
{
    return showSecretOnce(
        parent, RecoveryDialog::tr("Your recovery key"),
        RecoveryDialog::tr(
            "If you forget your password, this key lets you choose a new one. Write it down and keep it away from this computer."),
        key);
}

void openPasswordRecovery(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent)
{
    (new RecoveryDialog(account, desktop, identifier, parent))->open();
}

} // namespace orgdesk
