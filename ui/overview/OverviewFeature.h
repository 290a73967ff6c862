// What the overview adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installOverview(Workspace &workspace);

} // namespace orgdesk
