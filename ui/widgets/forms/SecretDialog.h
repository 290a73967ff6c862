// Shows a secret that the server will never show again, with a button to copy it.
#pragma once

#include <QString>

class QDialog;
class QWidget;

namespace orgdesk {

QDialog *showSecretOnce(QWidget *parent, const QString &title, const QString &explanation,
                        const QString &secret);

} // namespace orgdesk
