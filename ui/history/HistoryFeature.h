// What the outlets' history adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installHistory(Workspace &workspace);

} // namespace orgdesk
