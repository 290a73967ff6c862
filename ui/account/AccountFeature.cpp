#include "ui/account/AccountFeature.h"

#include "models/session/TenantSession.h"
#include "ui/account/CodeDialogs.h"
#include "ui/account/RecoveryKeyDialogs.h"
#include "ui/account/SignInPolicySection.h"
#include "ui/shell/Desktop.h"
#include "ui/shell/Workspace.h"

namespace orgdesk {

void installAccount(Workspace &workspace)
{
    if (workspace.session().isOwner())
        workspace.addSettingsSection({"signInPolicy", SignInPolicySection::tr("Sign-in"), 40,
                                      [&workspace] { return new SignInPolicySection(workspace.session()); }});
}

void openPasswordReset(Account &account, Desktop &desktop, const QString &identifier, QWidget *parent)
{
    if (desktop.localDataFolder(account).isEmpty())
        (new PasswordResetDialog(account, desktop, identifier, parent))->open();
    else
        openPasswordRecovery(account, desktop, identifier, parent);
}

} // namespace orgdesk
