#include "api/server/plumbing/limits/Counters.h"

#include "api/server/plumbing/http/Problem.h"

namespace orgdesk::server {

void Counters::enforce(const CounterKey &key, Limit limit)
{
    if (const Count count = hit(key, limit.window); count.hits > limit.hits)
        throw Problem(problems::RateLimitExceeded).withRetryAfter(count.left);
}

void Counters::requireRoom(const CounterKey &key, Limit limit)
{
    if (const Count count = peek(key); count.hits >= limit.hits)
        throw Problem(problems::RateLimitExceeded).withRetryAfter(count.left);
}

} // namespace orgdesk::server
