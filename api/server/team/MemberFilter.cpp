#include "api/server/team/MemberFilter.h"

#include "api/contract/team/Scope.h"

#include <QByteArrayList>

namespace orgdesk::server {
namespace {

using Bind = std::function<QByteArray(Parameter)>;
using MemberTest = std::function<QByteArray(const Bind &)>;

// What many members match is found soonest by testing each in the list's order, and what few match by an
// index. Row security hides the statistics that would tell the planner which, so this looks at the first
// members. An area manager's part is small, and always tested one by one.
bool isCommonAmongMembers(TenantTransaction &tx, const Request &request, const MemberTest &test)
{
    Parameters parameters{tx.organizationId()};
    const QByteArray condition = test([&](Parameter value) -> QByteArray {
        parameters.push_back(std::move(value));
        return '$' + QByteArray::number(qint64(parameters.size()));
    });
    const QString sort = request.queryValues.value("sort", "-joinedAt");
    QByteArray order = sort.endsWith("name") ? "sort_name" : "joined_at";
    if (sort.startsWith(u'-'))
        order += " DESC";

    return tx
        .query(R"(SELECT CASE WHEN identity.manages_whole_team() THEN EXISTS (
                      SELECT FROM (SELECT id, search_text FROM identity.memberships WHERE organization_id = $1
                                   ORDER BY )"
                   + order + " LIMIT 500) m WHERE " + condition + " OFFSET 15) ELSE true END",
               parameters)
        .one()
        .boolean();
}

QByteArray memberSearchCondition(TenantTransaction &tx, const Request &request, const QString &text,
                                 const Bind &bind)
{
    const MemberTest holdsText = [&](const Bind &to) -> QByteArray {
        return "m.search_text LIKE (SELECT reference.containing(" + to(text) + "))";
    };
    if (isCommonAmongMembers(tx, request, holdsText))
        return holdsText(bind);
    return "m.id IN (SELECT identity.find_members(" + bind(text) + "))";
}

// A role at the place itself, or at an outlet that belongs to it.
QByteArray scopeWithin(const Scope &scope, OrganizationId organization, const Bind &bind)
{
    if (scope.kind == Scope::Kind::Organization)
        return "s.place_id IS NULL";
    const QByteArray tenant = bind(organization);
    const QByteArray kind = bind(scope.kindName());
    const QByteArray place = bind(scope.id) + "::uuid";
    return "s.place_id IN (SELECT unnest(" + place
           + " || ARRAY(SELECT outlet_id FROM identity.outlets_in_scope(" + tenant + ", " + kind + ", "
           + place + ", true))))";
}

QByteArray memberRoleCondition(TenantTransaction &tx, const Request &request, const Bind &bind)
{
    const auto role = request.query("roleId").optionalId<RoleId>();
    const Field scopeField = request.query("scope");
    const std::optional<Scope> scope =
        scopeField.hasValue() ? Scope::fromText(scopeField.text()) : std::nullopt;
    if (scopeField.hasValue() && !scope)
        scopeField.refuse("Give organization, or a kind of place and its id, parted by a colon.");

    const auto assignments = [&](const Bind &to) {
        QByteArray sql = R"(FROM identity.role_assignments a
                            JOIN identity.access_scopes s ON s.role_assignment_id = a.id
                            WHERE a.expires_at > (SELECT reference.now()))";
        if (role)
            sql += " AND a.role_id = " + to(*role);
        return sql;
    };
    const auto atPlace = [&](const Bind &to) {
        return scope ? scopeWithin(*scope, tx.organizationId(), to) : "true";
    };
    // IS TRUE has the places read once into a hash table, and not joined again for each member.
    const MemberTest holdsRole = [&](const Bind &to) -> QByteArray {
        return "(SELECT true " + assignments(to) + " AND (" + atPlace(to)
               + ") IS TRUE AND a.membership_id = m.id LIMIT 1)";
    };
    if (isCommonAmongMembers(tx, request, holdsRole))
        return holdsRole(bind);
    return "m.id = ANY (ARRAY(SELECT a.membership_id " + assignments(bind) + " AND " + atPlace(bind) + "))";
}

} // namespace

QByteArray memberCondition(TenantTransaction &tx, const Request &request, const Bind &bind)
{
    QByteArrayList conditions{"m.organization_id = " + bind(tx.organizationId())};

    // Written out, so that a prepared plan can use the index of members who are not active.
    if (const Field status = request.query("status"); status.hasValue())
        conditions.append("m.status = '" + status.oneOf({"active", "suspended", "ended"}).toLatin1() + "'");
    else
        conditions.append("m.status <> 'ended'");

    if (request.query("roleId").hasValue() || request.query("scope").hasValue())
        conditions.append(memberRoleCondition(tx, request, bind));
    if (const auto text = request.query("q").optionalText())
        conditions.append(memberSearchCondition(tx, request, *text, bind));
    return conditions.join(" AND ");
}

} // namespace orgdesk::server
