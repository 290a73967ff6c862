#include "ui/invitations/InvitationsFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installInvitations(Workspace &) {}

} // namespace orgdesk
