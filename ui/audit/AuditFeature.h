// What the audit trail adds to an organization's window.
#pragma once

namespace orgdesk {

class Workspace;

void installAudit(Workspace &workspace);

} // namespace orgdesk
