// A fixed number of threads, each with one database connection, and a bounded queue in front of them.
#pragma once

#include "api/server/plumbing/postgres/Connection.h"

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace orgdesk::server {

class WorkerPool
{
public:
    // Jobs of one lane run at most `width` at a time, and others overtake those that wait.
    struct Job
    {
        QByteArray lane;
        int width = 0;
        std::function<void(Connection &)> run;
    };

    struct Load
    {
        int busy = 0;
        int waiting = 0;
    };

    WorkerPool(int size, const DatabaseAddress &database);

    // Waits for the running jobs, and drops those that have not started.
    ~WorkerPool();
    Q_DISABLE_COPY_MOVE(WorkerPool)

    // False if the queue, or this lane's part of it, is full.
    bool submit(Job job);

    int size() const { return int(m_threads.size()); }
    Load load() const;

private:
    void work(const DatabaseAddress &database);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    std::list<Job> m_queue;
    QHash<QByteArray, Load> m_lanes;
    int m_busy = 0;
    bool m_stopping = false;
    std::vector<std::jthread> m_threads;
};

} // namespace orgdesk::server
