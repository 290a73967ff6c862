// The list of the features that make up an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installFeatures(Workspace &workspace);

} // namespace orgdesk
