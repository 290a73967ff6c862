#include "ui/widgets/forms/Confirmation.h"

#include "ui/widgets/basics/Button.h"

namespace orgdesk {

FormDialog *confirm(QWidget *parent, const Confirmation &confirmation, std::function<Reply<Done>()> run)
{
    auto *dialog = new FormDialog(parent, confirmation.title, confirmation.verb);
    dialog->setObjectName("confirmation");
    dialog->setIntroduction(confirmation.consequence);
    if (confirmation.isDangerous)
        dialog->submitButton().setKind(ButtonKind::Danger);
    if (const QString code = confirmation.codeToType; !code.isEmpty()) {
        Form &form = dialog->form();
        form.addText("confirmationCode",
                     QCoreApplication::translate("Confirmation", "Type %1 to confirm").arg(code));
        dialog->setSubmittable(false);
        QObject::connect(&form, &Form::edited, dialog, [dialog, code] {
            dialog->setSubmittable(dialog->form().value("confirmationCode").compare(code, Qt::CaseInsensitive)
                                   == 0);
        });
    }
    if (run)
        dialog->onSubmit([dialog, run] { dialog->submit(run()); });
    // Once the caller has added its fields, so that the dialog opens at its full size and in the first of
    // them.
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
    return dialog;
}

} // namespace orgdesk
