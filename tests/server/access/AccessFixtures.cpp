#include "tests/server/access/AccessFixtures.h"

#include "tests/support/Sql.h"

namespace orgdesk::test {

QDate serverDay(int daysAhead)
{
    return Sql("owner")
        .query("SELECT (reference.now() AT TIME ZONE 'UTC')::date")
        .one()
        .date()
        .addDays(daysAhead);
}

QString isoDay(int daysAhead)
{
    return serverDay(daysAhead).toString(Qt::ISODate);
}

QStringList roleCodesAt(const Caller &caller, const QString &outletId, const QString &asOf)
{
    const QueryValues query = asOf.isEmpty() ? QueryValues() : QueryValues{{"asOf", asOf}};
    return valuesOf(caller.get("/outlets/" + outletId + "/access", query).expect(200).list(), "roleCode");
}

Caller addMemberWithRole(const Caller &owner, const QString &role, const QJsonObject &scope, QDate endsOn)
{
    addBareMembers(owner, 1);
    Caller member;
    member.membershipId = owner.get("/memberships").expect(200).list().at(0)["membershipId"].toString();
    assignRole(owner, member, role, scope, endsOn).expect(201);
    return member;
}

} // namespace orgdesk::test
