#include "ui/outlets/OutletsFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installOutlets(Workspace &) {}

} // namespace orgdesk
