// What a person's account adds to the app.
#pragma once

class QString;
class QWidget;

namespace orgdesk {

class Account;
class Desktop;
class Workspace;

void installAccount(Workspace &workspace);

// From the sign-in screen, with whatever email or phone was typed there.
void openPasswordReset(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent);
} // namespace orgdesk
