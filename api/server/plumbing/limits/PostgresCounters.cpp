#include "api/server/plumbing/limits/PostgresCounters.h"

#include "api/server/plumbing/postgres/Transaction.h"

namespace orgdesk::server {
namespace {

Counters::Count countIn(const Rows &rows)
{
    const std::optional<Row> row = rows.first();
    return row ? Counters::Count{row->integer(0), std::chrono::seconds(row->integer(1))} : Counters::Count{};
}

} // namespace

Counters::Count PostgresCounters::hit(const CounterKey &key, std::chrono::seconds window)
{
    return countIn(m_tx.lastingQuery("SELECT hits, seconds_left FROM platform.count_hit($1, $2)",
                                     {key.bytes().constData(), window.count()}));
}

Counters::Count PostgresCounters::peek(const CounterKey &key)
{
    return countIn(m_tx.query(R"(SELECT hits, ceil(extract(epoch FROM ends_at - reference.now()))::integer
                                 FROM platform.counters WHERE key = $1 AND ends_at > reference.now())",
                              {key.bytes().constData()}));
}

void PostgresCounters::forget(const CounterKey &key)
{
    m_tx.lastingQuery("DELETE FROM platform.counters WHERE key = $1", {key.bytes().constData()});
}

} // namespace orgdesk::server
