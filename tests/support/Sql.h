// Raw SQL on a test server's database, as one of its roles.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"
#include "tests/support/TestServer.h"

namespace orgdesk::test {

class Caller;

// query() and runScript() throw server::DatabaseError.
class Sql : public server::Connection
{
public:
    // The role is runtime, worker, owner, or postgres (the superuser).
    explicit Sql(const QString &role, const TestServer &server = TestServer::shared());

    // Begins a transaction inside the member's organization, as the server's guard would.
    void beginAs(const Caller &member);
    void commit() { runScript("COMMIT"); }

    // The first value of the first row.
    QString text(const QByteArray &sql, server::Parameters parameters = {});
    qint64 integer(const QByteArray &sql, server::Parameters parameters = {});

    // The constraint, or else the SQLSTATE, with which the statement fails; empty if it succeeds. Inside a
    // transaction, deferred checks run too, and the statement is undone either way.
    QString refusalOf(const QByteArray &sql, server::Parameters parameters = {});

private:
    bool trySavepoint();
};

} // namespace orgdesk::test
