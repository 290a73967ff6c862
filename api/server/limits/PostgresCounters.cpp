#include "api/server/limits/CounterStores.h"
#include "api/server/postgres/Connection.h"

#include <mutex>

namespace orgdesk::server {
namespace {

class PostgresCounters : public Counters
{
public:
    explicit PostgresCounters(const DatabaseAddress &address) : m_connection(address) {}

    Count hit(const CounterKey &key, std::chrono::seconds window) override
    {
        return count("SELECT hits, seconds_left FROM platform.count_hit($1, $2)",
                     {key.bytes().constData(), window.count()});
    }

    Count peek(const CounterKey &key) override
    {
        return count(R"(SELECT hits, ceil(extract(epoch FROM ends_at - reference.now()))::integer
                        FROM platform.counters WHERE key = $1 AND ends_at > reference.now())",
                     {key.bytes().constData()});
    }

    void forget(const CounterKey &key) override
    {
        count("DELETE FROM platform.counters WHERE key = $1", {key.bytes().constData()});
    }

private:
    Count count(const QByteArray &sql, Parameters parameters)
    {
        // Every worker shares this connection, so it does not wait for the disk. A crash of PostgreSQL
        // itself can forget the last half second of hits.
        const std::scoped_lock lock(m_mutex);
        const std::optional<Row> row =
            m_connection
                .pipeline(
                    {{"SELECT set_config('synchronous_commit', 'off', true)"}, {sql, std::move(parameters)}})
                .back()
                .first();
        return row ? Count{row->integer(0), std::chrono::seconds(row->integer(1))} : Count{};
    }

    std::mutex m_mutex;
    Connection m_connection;
};

} // namespace

std::unique_ptr<Counters> countersInPostgres(const DatabaseAddress &address)
{
    return std::make_unique<PostgresCounters>(address);
}

} // namespace orgdesk::server
