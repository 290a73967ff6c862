#include "tests/support/Sql.h"

#include "tests/support/Caller.h"

namespace orgdesk::test {

Sql::Sql(const QString &role, const TestServer &server)
    : Connection({.url = server.databaseUrl(role), .prepares = false})
{}

void Sql::beginAs(const Caller &member)
{
    rollBack();
    runScript("BEGIN");
    query(
        "SELECT set_config('app.identity_id', $1, true), set_config('app.actor_identity_id', $1, true), identity.set_tenant($2, $3)",
        {member.identityId(), member.organizationId, member.membershipId});
}

QString Sql::text(const QByteArray &sql, server::Parameters parameters)
{
    return query(sql, std::move(parameters)).one().text();
}

qint64 Sql::integer(const QByteArray &sql, server::Parameters parameters)
{
    return query(sql, std::move(parameters)).one().integer();
}

QString Sql::refusalOf(const QByteArray &sql, server::Parameters parameters)
{
    const bool isNested = trySavepoint();
    QString refusal;
    try {
        query(sql, std::move(parameters));
        if (isNested)
            runScript("SET CONSTRAINTS ALL IMMEDIATE");
    } catch (const server::DatabaseError &error) {
        refusal = error.constraint.isEmpty() ? error.state : error.constraint;
    }
    if (isNested)
        runScript("ROLLBACK TO SAVEPOINT attempt");
    return refusal;
}

// False outside a transaction.
bool Sql::trySavepoint()
{
    try {
        runScript("SAVEPOINT attempt");
        return true;
    } catch (const server::DatabaseError &error) {
        if (error.state != "25P01")
            throw;
        return false;
    }
}

} // namespace orgdesk::test
