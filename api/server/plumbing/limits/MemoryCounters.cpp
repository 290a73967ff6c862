#include "api/server/plumbing/limits/CounterStores.h"

#include <QHash>

#include <mutex>

namespace orgdesk::server {
namespace {

class MemoryCounters : public Counters
{
public:
    Count hit(const CounterKey &key, std::chrono::seconds window) override
    {
        const std::scoped_lock lock(m_mutex);
        const Clock::time_point now = Clock::now();
        if (now >= m_nextSweep) {
            m_windows.removeIf([&](const auto &entry) { return entry.value().end <= now; });
            m_nextSweep = now + std::chrono::minutes(1);
        }
        Window &current = m_windows[key.bytes()];
        if (current.end <= now)
            current = {.hits = 0, .end = now + window};
        ++current.hits;
        return current.at(now);
    }

    Count peek(const CounterKey &key) override
    {
        const std::scoped_lock lock(m_mutex);
        return m_windows.value(key.bytes()).at(Clock::now());
    }

    void forget(const CounterKey &key) override
    {
        const std::scoped_lock lock(m_mutex);
        m_windows.remove(key.bytes());
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Window
    {
        qint64 hits = 0;
        Clock::time_point end = {};

        Count at(Clock::time_point now) const
        {
            return end <= now ? Count{} : Count{hits, std::chrono::ceil<std::chrono::seconds>(end - now)};
        }
    };

    std::mutex m_mutex;
    QHash<QByteArray, Window> m_windows;
    Clock::time_point m_nextSweep;
};

} // namespace

std::unique_ptr<Counters> countersInMemory()
{
    return std::make_unique<MemoryCounters>();
}

} // namespace orgdesk::server
