#include "ui/account/AccountFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installAccount(Workspace &) {}

void openAccountDialog(Account &, QWidget *) {}

void openPasswordReset(Account &, const QString &, QWidget *) {}

void openMailSettings(Account &, Desktop &, QWidget *) {}

} // namespace orgdesk
