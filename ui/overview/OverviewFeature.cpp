#include "ui/overview/OverviewFeature.h"

#include "ui/overview/OverviewPage.h"
#include "ui/shell/Workspace.h"

namespace orgdesk {

void installOverview(Workspace &workspace)
{
    workspace.addPage(PageId::Overview, [&workspace] { return new OverviewPage(workspace); });
}

} // namespace orgdesk
