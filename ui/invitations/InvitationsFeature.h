// What invitations add to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installInvitations(Workspace &workspace);

} // namespace orgdesk
