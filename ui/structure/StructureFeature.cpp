#include "ui/structure/StructureFeature.h"

#include "models/session/TenantSession.h"
#include "ui/shell/Workspace.h"
#include "ui/structure/ProfileSection.h"
#include "ui/structure/StructurePage.h"

namespace orgdesk {

void installStructure(Workspace &workspace)
{
    if (!workspace.session().isOwner())
        return;
    workspace.addPage(PageId::Structure, [&workspace] { return new StructurePage(workspace); });
    workspace.addSettingsSection({"profile", ProfileSection::tr("Profile"), 10,
                                  [&workspace] { return new ProfileSection(workspace.session()); }});
}

} // namespace orgdesk
