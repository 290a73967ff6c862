// What the access view adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installAccess(Workspace &workspace);

} // namespace orgdesk
