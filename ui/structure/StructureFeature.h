// What the structure adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installStructure(Workspace &workspace);

} // namespace orgdesk
