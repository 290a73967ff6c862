#include "ui/history/HistoryFeature.h"

#include "models/session/TenantSession.h"
#include "ui/history/HistoryPage.h"
#include "ui/shell/Workspace.h"

namespace orgdesk {

void installHistory(Workspace &workspace)
{
    if (workspace.session().isOwner())
        workspace.addPage(PageId::History, [&workspace] { return new HistoryPage(workspace); });
}

} // namespace orgdesk
