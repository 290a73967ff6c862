#include "ui/account/AccountFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installAccount(Workspace &) {}

void openAccountDialog(Account &, Desktop &, QWidget *) {}

void openPasswordReset(Account &, Desktop &, const QString &, QWidget *) {}

void openMailSettings(Account &, Desktop &, QWidget *) {}

} // namespace orgdesk
