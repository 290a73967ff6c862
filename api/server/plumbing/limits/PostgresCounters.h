// The counters of limits on guessing, which replicas share and restarts keep.
#pragma once

#include "api/server/plumbing/limits/Counters.h"

namespace orgdesk::server {

class Transaction;

// It counts in the request's own transaction: a second connection could wait for a lock behind whoever is
// waiting for the first, and PostgreSQL would not see the cycle. A count stands if the request then fails,
// and so does everything before it, so count before writing.
class PostgresCounters : public Counters
{
public:
    explicit PostgresCounters(Transaction &tx) : m_tx(tx) {}

    Count hit(const CounterKey &key, std::chrono::seconds window) override;
    Count peek(const CounterKey &key) override;
    void forget(const CounterKey &key) override;

private:
    Transaction &m_tx;
};

} // namespace orgdesk::server
