// What a person's account adds to the app. The shell has the menu entries that open these dialogs.
#pragma once

#include <functional>

class QString;
class QWidget;

namespace orgdesk {

class Account;
class Desktop;
class Workspace;

void installAccount(Workspace &workspace);

void openAccountDialog(Account &account, Desktop &desktop, QWidget *parent);
// From the sign-in screen, with whatever email or phone was typed there.
void openPasswordReset(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent);
// Only for the server that the app started for itself.
void openMailSettings(Account &account, Desktop &desktop, QWidget *parent,
                      std::function<void()> onChanged = {});

} // namespace orgdesk
