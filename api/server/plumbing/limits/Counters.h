// Fixed-window counters. A hit stands whatever becomes of the request's transaction.
#pragma once

#include "api/server/plumbing/limits/CounterKey.h"

#include <chrono>

namespace orgdesk::server {

struct Limit
{
    int hits = 0;
    std::chrono::seconds window = {};
};

// A store that cannot be reached throws, so a limit stays closed.
class Counters
{
public:
    struct Count
    {
        qint64 hits = 0;
        std::chrono::seconds left = {};
    };

    virtual ~Counters() = default;

    // Counts a hit, and throws 429 with Retry-After if it is one too many.
    void enforce(const CounterKey &key, Limit limit);

    // Throws that 429 if the limit is used up, and counts nothing.
    void requireRoom(const CounterKey &key, Limit limit);

    virtual Count hit(const CounterKey &key, std::chrono::seconds window) = 0;
    virtual Count peek(const CounterKey &key) = 0;
    virtual void forget(const CounterKey &key) = 0;
};

} // namespace orgdesk::server
