#include "api/server/plumbing/routing/WorkerPool.h"

#include <algorithm>

namespace orgdesk::server {
namespace {

constexpr size_t MaxWaitingJobs = 768;
constexpr int MaxWaitingInNarrowLane = 128;

} // namespace

WorkerPool::WorkerPool(int size, const DatabaseAddress &database)
{
    for (int index = 0; index < size; ++index)
        m_threads.emplace_back([this, database] { work(database); });
}

WorkerPool::~WorkerPool()
{
    const std::scoped_lock lock(m_mutex);
    m_stopping = true;
    m_changed.notify_all();
}

bool WorkerPool::submit(Job job)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (m_queue.size() >= MaxWaitingJobs
            || (job.width < size() && m_lanes.value(job.lane).waiting >= MaxWaitingInNarrowLane))
            return false;
        ++m_lanes[job.lane].waiting;
        m_queue.push_back(std::move(job));
    }
    m_changed.notify_one();
    return true;
}

WorkerPool::Load WorkerPool::load() const
{
    const std::scoped_lock lock(m_mutex);
    return {.busy = m_busy, .waiting = int(m_queue.size())};
}

void WorkerPool::work(const DatabaseAddress &database)
{
    Connection connection(database);
    const auto nextJob = [this] {
        return std::find_if(m_queue.begin(), m_queue.end(),
                            [this](const Job &job) { return m_lanes.value(job.lane).busy < job.width; });
    };

    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [&] { return m_stopping || nextJob() != m_queue.end(); });
        if (m_stopping)
            return;
        const auto chosen = nextJob();
        Job job = std::move(*chosen);
        m_queue.erase(chosen);
        --m_lanes[job.lane].waiting;
        ++m_lanes[job.lane].busy;
        ++m_busy;
        if (nextJob() != m_queue.end())
            m_changed.notify_one();

        lock.unlock();
        job.run(connection);
        job.run = nullptr;
        lock.lock();

        --m_busy;
        if (Load &lane = m_lanes[job.lane]; --lane.busy == 0 && lane.waiting == 0)
            m_lanes.remove(job.lane);
    }
}

} // namespace orgdesk::server
