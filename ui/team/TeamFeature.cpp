#include "ui/team/TeamFeature.h"

#include "api/client/team/MembersApi.h"
#include "models/session/TenantSession.h"
#include "models/team/TeamLabels.h"
#include "ui/shell/Workspace.h"
#include "ui/team/MembershipCommands.h"
#include "ui/team/RolesPage.h"
#include "ui/team/TeamPage.h"

namespace orgdesk {
namespace {

QList<Finding> memberFindings(const Page<Member> &page)
{
    QList<Finding> findings;
    for (const Member &member : page.items) {
        const QString id = member.id.toString();
        findings.append(
            {{id, member.label(), rolesSummary(member.roles).text, Icon::Person},
             {.page = PageId::Team, .id = id, .search = member.identifiers.value(0, member.label())}});
    }
    return findings;
}

} // namespace

void installTeam(Workspace &workspace)
{
    TenantSession &session = workspace.session();
    if (!session.visit()) {
        workspace.addCommand(
            Menu::Organization,
            {.name = "leaveOrganization",
             .text = MembershipCommands::tr("Leave organization…"),
             .icon = Icon::SignOut,
             .run = [&workspace] { MembershipCommands(workspace.session(), workspace.widget()).leave(); }});
    }
    if (!session.managesTeam())
        return;

    workspace.addPage(PageId::Team, [&workspace] { return new TeamPage(workspace); });
    workspace.addFinder([&session](const QString &text) {
        return MembersApi(session.client())
            .list({.search = text, .sort = "name", .limit = 6})
            .map(memberFindings);
    });
    if (session.isOwner())
        workspace.addSettingsSection(
            {"roles", RolesPage::tr("Roles"), 30, [&workspace] { return new RolesPage(workspace); }});
}

} // namespace orgdesk
