#include "tests/support/TeamFixtures.h"

#include "tests/support/Sql.h"

namespace orgdesk::test {

QString addAreaManagerRole(const Caller &owner, const QStringList &morePermissions)
{
    const QStringList permissions = morePermissions + QStringList{"identity.team.manage"};
    return owner
        .post("/roles", {{"code", unique("area_manager_")},
                         {"name", unique("Area manager ")},
                         {"permissionCodes", QJsonArray::fromStringList(permissions)}})
        .expect(201)
        .text("code");
}

Caller hireCoOwner(const Caller &owner)
{
    Caller partner = hire(owner);
    elevate(owner);
    owner.post(memberPath(partner, "promotion")).expect(200);
    return partner;
}

void addBareMembers(const Caller &owner, int count)
{
    Sql("owner", *owner.server)
        .query(R"(
            WITH people AS (
                INSERT INTO identity.identities (display_name)
                SELECT 'Member ' || n FROM generate_series(1, $2::integer) n RETURNING id)
            INSERT INTO identity.memberships (organization_id, identity_id) SELECT $1, id FROM people)",
               {owner.organizationId, count});
}

void overrideLimit(const Caller &owner, const QString &limit, int value)
{
    Sql("owner", *owner.server)
        .query(
            R"(INSERT INTO platform.limit_overrides (organization_id, limit_code, value, reason_text, during)
                  VALUES ($1, $2, $3, 'For a test', '(,)'))",
            {owner.organizationId, limit, value});
}

HttpReply acceptInvitation(const Caller &person, const QString &token)
{
    return person.post("/invitation-acceptances", {{"token", token}});
}

HttpReply previewInvitation(const Caller &person, const QString &token)
{
    return person.post("/invitation-previews", {{"token", token}});
}

HttpReply assignRole(const Caller &manager, const Caller &member, const QString &role,
                     const QJsonObject &scope, QDate endsOn)
{
    QJsonObject body{{"roleId", roleId(manager, role)}, {"scope", scope}};
    if (endsOn.isValid())
        body.insert("endsOn", endsOn.toString(Qt::ISODate));
    return manager.post(memberPath(member, "role-assignments"), body);
}

QList<QJsonObject> rolesOf(const Caller &caller, const Caller &member)
{
    const HttpReply reply = caller.get("/memberships/" + member.membershipId).expect(200);
    QList<QJsonObject> roles;
    for (const QJsonValue role : reply.data().value("roleAssignments").toArray())
        roles.append(role.toObject());
    return roles;
}

QString assignmentPath(const Caller &caller, const Caller &member, const QString &role)
{
    for (const QJsonObject &held : rolesOf(caller, member)) {
        if (held["code"] == role)
            return "/role-assignments/" + held["roleAssignmentId"].toString();
    }
    abandonTest("the member has no role " + role);
}

QString memberPath(const Caller &member, const QString &command)
{
    return "/memberships/" + member.membershipId + '/' + command;
}

QStringList auditTrail(const Caller &owner, const QString &action)
{
    const server::Rows rows = Sql("owner", *owner.server)
                                  .query(R"(SELECT concat_ws(' ', outcome, reason) FROM audit.records
                                            WHERE organization_id = $1 AND action = $2 ORDER BY position)",
                                         {owner.organizationId, action});
    QStringList trail;
    for (const server::Row &row : rows)
        trail.append(row.text());
    return trail;
}

QStringList valuesOf(const QJsonArray &rows, const QString &field)
{
    QStringList values;
    for (const QJsonValue row : rows)
        values.append(row[field].toString());
    values.sort();
    return values;
}

void letTimePass(std::chrono::seconds time, const QList<Caller *> &people)
{
    people.first()->server->advanceClock(time);
    for (Caller *person : people)
        signIn(*person);
}

} // namespace orgdesk::test
