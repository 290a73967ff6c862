#include "api/server/team/MemberFilter.h"

#include "api/contract/team/Scope.h"

#include <QByteArrayList>

namespace orgdesk::server {
namespace {

using Bind = std::function<QByteArray(Parameter)>;

QByteArray memberSearchCondition(TenantTransaction &tx, const QString &text, const Bind &bind)
{
    const Row few = tx.query("SELECT identity.find_few_members($1)", {text}).one();
    if (few.isNull())
        return "m.search_text LIKE (SELECT reference.containing(" + bind(text) + "))";
    return "m.id = ANY (" + bind(few.text()) + "::uuid[])";
}

// A role at the place itself, or at an outlet that belongs to it.
QByteArray memberPlaceCondition(const Field &field, const QByteArray &organization, const Bind &bind)
{
    const std::optional<Scope> scope = Scope::fromText(field.text());
    if (!scope)
        field.refuse("Give organization, or a kind of place and its id, parted by a colon.");
    if (scope->kind == Scope::Kind::Organization)
        return "s.place_id IS NULL";
    const QByteArray kind = bind(scope->kindName());
    const QByteArray place = bind(scope->id) + "::uuid";
    return "s.place_id = ANY (ARRAY(SELECT " + place
           + " UNION ALL SELECT outlet_id FROM identity.outlets_in_scope(" + organization + ", " + kind + ", "
           + place + ", true)))";
}

} // namespace

QByteArray memberCondition(TenantTransaction &tx, const Request &request, const Bind &bind)
{
    const QByteArray organization = bind(tx.organizationId());
    QByteArrayList conditions{"m.organization_id = " + organization};

    // Written out, so that a prepared plan can use the index of members who are not active.
    const Field status = request.query("status");
    conditions.append(status.hasValue() ? QByteArray(
                          "m.status = '" + status.oneOf({"active", "suspended", "ended"}).toLatin1() + "'")
                                        : QByteArray("m.status <> 'ended'"));

    QByteArrayList ofOneRole;
    if (const auto role = request.query("roleId").optionalId<RoleId>())
        ofOneRole.append("a.role_id = " + bind(*role));
    if (const Field scope = request.query("scope"); scope.hasValue())
        ofOneRole.append(memberPlaceCondition(scope, organization, bind));
    if (!ofOneRole.isEmpty()) {
        conditions.append(R"(m.id IN (SELECT a.membership_id FROM identity.role_assignments a
                                      JOIN identity.access_scopes s ON s.role_assignment_id = a.id
                                      WHERE a.expires_at > (SELECT reference.now()) AND )"
                          + ofOneRole.join(" AND ") + ")");
    }

    if (const auto text = request.query("q").optionalText())
        conditions.append(memberSearchCondition(tx, *text, bind));
    return conditions.join(" AND ");
}

} // namespace orgdesk::server
