// What outlets add to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installOutlets(Workspace &workspace);

} // namespace orgdesk
