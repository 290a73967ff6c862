// The recovery key of the app's own server, which resets a password where no code can arrive.
#pragma once

class QDialog;
class QString;
class QWidget;

namespace orgdesk {

class Account;
class Desktop;

QDialog *showRecoveryKey(QWidget *parent, const QString &key);

// It leads on to the reset by a code, for whoever has no key.
void openPasswordRecovery(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent);

} // namespace orgdesk
