#include "models/access/AccessModels.h"

#include "api/client/access/AccessApi.h"
#include "models/access/AccessLabels.h"
#include "models/session/TenantSession.h"

namespace orgdesk {

OutletAccessModel::OutletAccessModel(TenantSession &session, OutletId outletId, QObject *parent)
    : PagedModel({{tr("Member"), 240, "name"}, {tr("Role, and why"), 380, "nearest"}}, parent),
      m_session(session), m_outletId(outletId)
{
    follow(session, AccessTopics);
}

Reply<Page<OutletAccess>> OutletAccessModel::fetch(const PageQuery &query)
{
    return AccessApi(m_session.client()).atOutlet(m_outletId, query);
}

Cell OutletAccessModel::cell(const OutletAccess &access, int column) const
{
    if (column == 0)
        return {.text = access.memberName, .avatar = true};
    return {.text = pathLabel(access.path), .subtitle = lastDayLabel(access.path)};
}

ReachedOutletsModel::ReachedOutletsModel(TenantSession &session, MembershipId membershipId, QObject *parent)
    : PagedModel({{tr("Outlet"), 260, "name"}, {tr("Role, and why"), 360}}, parent), m_session(session),
      m_membershipId(membershipId)
{
    follow(session, AccessTopics);
}

Reply<Page<ReachedOutlet>> ReachedOutletsModel::fetch(const PageQuery &query)
{
    return AccessApi(m_session.client()).ofMember(m_membershipId, query);
}

Cell ReachedOutletsModel::cell(const ReachedOutlet &outlet, int column) const
{
    Cell entry = accessEntry(outlet);
    if (column == 0) {
        entry.subtitle = outlet.code;
        return entry;
    }
    const QStringList lines = entry.subtitle.split(u'\n');
    return {.text = lines.first(), .subtitle = lines.mid(1).join(" · "), .toolTip = entry.subtitle};
}

} // namespace orgdesk
