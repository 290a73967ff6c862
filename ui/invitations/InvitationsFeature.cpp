#include "ui/invitations/InvitationsFeature.h"

#include "models/session/TenantSession.h"
#include "ui/invitations/InvitationsPage.h"
#include "ui/shell/Workspace.h"

namespace orgdesk {

void installInvitations(Workspace &workspace)
{
    if (workspace.session().managesTeam())
        workspace.addPage(PageId::Invitations, [&workspace] { return new InvitationsPage(workspace); });
}

} // namespace orgdesk
