// One database transaction, which saves round trips by sending statements only when an answer is needed.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"

#include <functional>

namespace orgdesk::server {

// It rolls back unless committed. A failure of an enqueued statement is thrown by the call that sends it.
class Transaction
{
public:
    enum class Mode {
        Read,
        Write,
        Rehearse, // writes, runs the deferred checks, and then rolls back in place of the commit
    };

    explicit Transaction(Connection &connection, Mode mode = Mode::Write);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    // Sends what is enqueued and then this statement.
    Rows query(const QByteArray &sql, Parameters parameters = {});

    // As query(), for a handler's last statement: a read-only transaction commits in the same round trip.
    Rows lastQuery(const QByteArray &sql, Parameters parameters = {});

    // As query(), but it commits even if the transaction goes on to fail, and so does whatever came before
    // it: call it ahead of the writes that a failure must undo.
    Rows lastingQuery(const QByteArray &sql, Parameters parameters);

    // Adds a statement to the next round trip; `onRows` is called when it has been answered.
    void enqueue(const QByteArray &sql, Parameters parameters = {},
                 std::function<void(const Rows &)> onRows = {});

    // Sends what is enqueued, the route's guards included. Call it ahead of slow work that needs no database.
    void flush();

    // Feeds `data` to COPY … FROM STDIN. Tables under row security refuse COPY: use a temporary table.
    void copyIn(const QByteArray &sql, const QByteArray &data);

    // As enqueue(), for a first statement that is worth sending only if another follows.
    void preface(const QByteArray &sql, Parameters parameters);

    void commit();
    bool hasStarted() const { return m_started; }
    Mode mode() const { return m_mode; }

private:
    std::vector<Rows> send();

    Connection &m_connection;
    Mode m_mode;
    std::vector<Statement> m_waiting;
    std::vector<std::function<void(const Rows &)>> m_callbacks;
    size_t m_prefaceCount = 0;
    bool m_started = false;
    bool m_failed = false;
    bool m_ended = false;
    bool m_hasLastingPart = false;
};

} // namespace orgdesk::server
