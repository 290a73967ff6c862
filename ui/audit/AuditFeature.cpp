#include "ui/audit/AuditFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installAudit(Workspace &) {}

} // namespace orgdesk
