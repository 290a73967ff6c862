// A limit on attempts against one account: low for each caller, and higher for all callers together. One
// stranger runs out long before they could lock its owner out.
#pragma once

#include "api/server/plumbing/limits/PostgresCounters.h"

namespace orgdesk::server {

class AttemptLimit
{
public:
    AttemptLimit(Transaction &tx, const CounterKey &account, const QHostAddress &caller, Limit eachCaller,
                 Limit allCallers)
        : m_counters(tx), m_account(account), m_pair(account.from(caller)), m_eachCaller(eachCaller),
          m_allCallers(allCallers)
    {}

    // For a request that always counts. What the caller's own limit refuses never reaches the shared one.
    void spend()
    {
        m_counters.enforce(m_pair, m_eachCaller);
        m_counters.enforce(m_account, m_allCallers);
    }

    // Runs a guess, which counts only if it is wrong, and answers whether it was right.
    template <typename Guess>
    bool attempt(const Guess &guess)
    {
        m_counters.enforce(m_pair, m_eachCaller);
        m_counters.requireRoom(m_account, m_allCallers);
        const bool right = guess();
        if (right)
            m_counters.forget(m_pair);
        else
            m_counters.hit(m_account, m_allCallers.window);
        return right;
    }

    void lift()
    {
        m_counters.forget(m_pair);
        m_counters.forget(m_account);
    }

private:
    PostgresCounters m_counters;
    CounterKey m_account;
    CounterKey m_pair;
    Limit m_eachCaller;
    Limit m_allCallers;
};

} // namespace orgdesk::server
