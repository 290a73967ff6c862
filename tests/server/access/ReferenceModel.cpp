#include "tests/server/access/ReferenceModel.h"

#include "tests/support/Sql.h"

namespace orgdesk::test {

ReferenceModel ReferenceModel::read(Sql &sql, const QString &organizationId)
{
    ReferenceModel model;
    model.now = sql.query("SELECT reference.now()").one().instant().toUTC();
    const auto rowsOf = [&](const QByteArray &query) { return sql.query(query, {organizationId}); };

    for (const server::Row &row : rowsOf(R"(
            SELECT o.id, o.brand_id, o.site_id, o.parent_outlet_id, o.status = 'active',
                   extract(epoch FROM (now() AT TIME ZONE s.timezone) - (now() AT TIME ZONE 'UTC'))::integer
            FROM organization.outlets o JOIN organization.sites s ON s.id = o.site_id
            WHERE o.organization_id = $1)")) {
        model.outlets[row.text(0)] = {row.text(1),    row.text(2),         row.text(3),
                                      row.boolean(4), int(row.integer(5)), {}};
    }
    for (const server::Row &row : rowsOf(R"(
            SELECT outlet_id, id, kind, target_id, valid_from, valid_until FROM organization.outlet_assignments
            WHERE organization_id = $1 AND status = 'active' ORDER BY kind, valid_from)")) {
        model.outlets[row.text(0)].periods.append(
            {row.text(1), row.text(2), row.text(3), row.date(4), row.date(5)});
    }
    for (const server::Row &row :
         rowsOf("SELECT id, status = 'active' FROM identity.memberships WHERE organization_id = $1")) {
        model.memberIsActive[row.text(0)] = row.boolean(1);
    }
    for (const server::Row &row : rowsOf(R"(
            SELECT a.id, s.id, a.membership_id, r.code,
                   (SELECT string_agg(permission_code, ' ') FROM identity.role_permissions WHERE role_id = r.id),
                   s.place_id, s.include_descendants, a.ends_on, r.status = 'active'
            FROM identity.role_assignments a
            JOIN identity.access_scopes s ON s.role_assignment_id = a.id
            JOIN identity.roles r ON r.id = a.role_id
            WHERE a.organization_id = $1
            ORDER BY a.assigned_at, (SELECT substr(code, 2)::integer FROM identity.places WHERE id = s.place_id),
                     s.include_descendants)")) {
        model.grants.append({row.text(0), row.text(1), row.text(2), row.text(3),
                             row.text(4).split(u' ', Qt::SkipEmptyParts), row.text(5), row.boolean(6),
                             row.date(7), row.boolean(8) && model.memberIsActive[row.text(2)]});
    }
    return model;
}

QDate ReferenceModel::today(const QString &outletId) const
{
    return now.addSecs(outlets[outletId].utcOffset).date();
}

QStringList ReferenceModel::ancestors(const QString &outletId) const
{
    const QString parentId = outlets[outletId].parentId;
    return parentId.isEmpty() ? QStringList() : ancestors(parentId) << parentId;
}

QStringList ReferenceModel::places(const QString &outletId, QDate day) const
{
    const Outlet outlet = outlets[outletId];
    QStringList ids{outletId, outlet.brandId, outlet.siteId};
    for (const Period &period : outlet.periods) {
        if (period.from <= day && (!period.until.isValid() || day < period.until))
            ids.append(period.placeId);
    }
    return ids;
}

bool ReferenceModel::covers(const Grant &grant, const QString &outletId, QDate day) const
{
    if (!outlets.contains(outletId) || !grant.isUsable || (grant.endsOn.isValid() && grant.endsOn < day))
        return false;
    return grant.placeId.isEmpty() || places(outletId, day).contains(grant.placeId)
           || (grant.includesDescendants && ancestors(outletId).contains(grant.placeId));
}

QList<ReferenceModel::Grant> ReferenceModel::grantsAt(const QString &outletId, QDate day) const
{
    QList<Grant> found = grants;
    found.removeIf([&](const Grant &grant) {
        return !covers(grant, outletId, day) || !(grant.placeId.isEmpty() || outlets[outletId].isActive);
    });
    return found;
}

QStringList ReferenceModel::accessAt(const QString &outletId, QDate day) const
{
    QStringList access;
    for (const Grant &grant : grantsAt(outletId, day))
        access.append(grant.memberId + u' ' + outletId + u' ' + grant.roleCode);
    access.sort();
    access.removeDuplicates();
    return access;
}

QString ReferenceModel::decide(const QString &memberId, const QString &permission,
                               const QString &outletId) const
{
    if (!memberIsActive[memberId])
        return "tenant_context_missing";
    QString decision = "permission_missing";
    for (const Grant &grant : grants) {
        if (grant.memberId != memberId || !grant.permissions.contains(permission)
            || !covers(grant, outletId, today(outletId))) {
            continue;
        }
        if (outlets[outletId].isActive)
            return "allowed";
        if (grant.placeId.isEmpty())
            return "outlet_not_operational";
        decision = "scope_unavailable";
    }
    return decision;
}

QStringList without(QStringList these, const QStringList &those)
{
    these.removeIf([&](const QString &entry) { return those.contains(entry); });
    return these;
}

} // namespace orgdesk::test
