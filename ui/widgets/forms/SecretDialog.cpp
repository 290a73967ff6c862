#include "ui/widgets/forms/SecretDialog.h"

#include "ui/widgets/basics/Button.h"
#include "ui/widgets/forms/FormDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace orgdesk {

QDialog *showSecretOnce(QWidget *parent, const QString &title, const QString &explanation,
                        const QString &secret)
{
    auto *dialog = new FormDialog(parent, title, {});
    dialog->setObjectName("secretDialog");
    dialog->setContentWidth(560);
    dialog->setIntroduction(explanation);
    dialog->form()
        .addText("secret", QCoreApplication::translate("SecretDialog", "Secret"), secret)
        ->setReadOnly(true);
    dialog->form().setHint(
        "secret", QCoreApplication::translate("SecretDialog", "Copy it now. It is not shown again."));

    auto *copy = new Button("copySecret", QCoreApplication::translate("SecretDialog", "Copy"),
                            ButtonKind::Primary, Icon::Copy);
    dialog->addToFooter(copy->onClick([copy, secret] {
        QGuiApplication::clipboard()->setText(secret);
        copy->setPlainText(QCoreApplication::translate("SecretDialog", "Copied"));
    }));
    dialog->open();
    return dialog;
}

} // namespace orgdesk
