// What the team adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installTeam(Workspace &workspace);

} // namespace orgdesk
