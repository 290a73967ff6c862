#include "models/team/MembersModel.h"

#include "api/client/team/MembersApi.h"
#include "models/rows/Formats.h"
#include "models/session/TenantSession.h"
#include "models/team/TeamLabels.h"

namespace orgdesk {

MembersModel::MembersModel(TenantSession &session, QObject *parent)
    : PagedModel({{tr("Member"), 300, "name"},
                  {tr("Roles"), 280},
                  Column::ofStatus(tr("Status")),
                  Column::ofDates(tr("Joined"), "joinedAt")},
                 parent),
      m_session(session)
{
    follow(session, Topic::Team | Topic::Roles | Topic::Structure | Topic::Plan);
}

Reply<Page<Member>> MembersModel::fetch(const PageQuery &query)
{
    return MembersApi(m_session.client()).list(query);
}

Cell MembersModel::cell(const Member &member, int column) const
{
    switch (column) {
    case NameColumn:
        return {.text = member.label(),
                .subtitle = member.identifiers.value(member.displayName.isEmpty() ? 1 : 0),
                .avatar = true,
                .muted = member.status == Member::Status::Ended};
    case RolesColumn:
        return rolesSummary(member.roles);
    case StatusColumn:
        return statusChip(member.status);
    default:
        return {.text = formats::date(member.joinedAt)};
    }
}

} // namespace orgdesk
