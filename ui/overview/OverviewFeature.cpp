#include "ui/overview/OverviewFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installOverview(Workspace &) {}

} // namespace orgdesk
