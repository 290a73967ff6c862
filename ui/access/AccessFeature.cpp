#include "ui/access/AccessFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installAccess(Workspace &) {}

} // namespace orgdesk
