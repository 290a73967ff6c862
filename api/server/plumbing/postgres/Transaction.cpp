#include "api/server/plumbing/postgres/Transaction.h"

#include <utility>

namespace orgdesk::server {

Transaction::Transaction(Connection &connection, Mode mode) : m_connection(connection), m_mode(mode)
{
    preface(mode == Mode::Read ? "BEGIN READ ONLY" : "BEGIN", {});
}

Transaction::~Transaction()
{
    try {
        if (m_hasLastingPart)
            m_connection.runScript("ROLLBACK TO SAVEPOINT lasting; COMMIT");
    } catch (const DatabaseError &) {
        // The transaction was lost already, with its connection or at its commit.
    }
    if (m_started)
        m_connection.rollBack();
}

void Transaction::preface(const QByteArray &sql, Parameters parameters)
{
    enqueue(sql, std::move(parameters));
    ++m_prefaceCount;
}

void Transaction::enqueue(const QByteArray &sql, Parameters parameters,
                          std::function<void(const Rows &)> onRows)
{
    if (m_ended)
        throw std::logic_error("a statement came after the end of its transaction");
    m_waiting.push_back({sql, std::move(parameters)});
    m_callbacks.push_back(std::move(onRows));
}

std::vector<Rows> Transaction::send()
{
    const auto callbacks = std::exchange(m_callbacks, {});
    m_started = true;
    m_prefaceCount = 0;
    std::vector<Rows> answers;
    try {
        answers = m_connection.pipeline(std::exchange(m_waiting, {}));
        m_failed = false;
    } catch (const DatabaseError &error) {
        m_failed = true;
        // On a new connection, later statements would run outside any transaction.
        m_ended = m_ended || error.state.startsWith("08");
        throw;
    }
    for (size_t index = 0; index < answers.size(); ++index) {
        if (callbacks[index])
            callbacks[index](answers[index]);
    }
    return answers;
}

Rows Transaction::query(const QByteArray &sql, Parameters parameters)
{
    enqueue(sql, std::move(parameters));
    return send().back();
}

Rows Transaction::lastQuery(const QByteArray &sql, Parameters parameters)
{
    if (m_mode != Mode::Read)
        return query(sql, std::move(parameters));
    enqueue(sql, std::move(parameters));
    enqueue("COMMIT");
    m_ended = true;
    const std::vector<Rows> answers = send();
    return answers[answers.size() - 2];
}

Rows Transaction::lastingQuery(const QByteArray &sql, Parameters parameters)
{
    enqueue(sql, std::move(parameters));
    enqueue("SAVEPOINT lasting");
    const std::vector<Rows> answers = send();
    m_hasLastingPart = true;
    return answers[answers.size() - 2];
}

void Transaction::flush()
{
    if (m_waiting.size() > m_prefaceCount)
        send();
}

void Transaction::copyIn(const QByteArray &sql, const QByteArray &data)
{
    if (!m_waiting.empty())
        send();
    m_connection.copyIn(sql, data);
}

void Transaction::commit()
{
    // PostgreSQL would answer this COMMIT with a quiet rollback.
    if (m_failed && m_waiting.empty())
        throw std::logic_error("a failed transaction cannot commit");
    if (m_ended || (!m_started && m_waiting.size() == m_prefaceCount))
        return;
    if (m_mode == Mode::Rehearse)
        enqueue("SET CONSTRAINTS ALL IMMEDIATE");
    enqueue(m_mode == Mode::Rehearse ? "ROLLBACK" : "COMMIT");
    m_ended = true;
    send();
    m_hasLastingPart = false;
}

} // namespace orgdesk::server
