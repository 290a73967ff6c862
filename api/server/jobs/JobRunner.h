// Ticks the schedule, once among all replicas, and runs the jobs that it queues.
#pragma once

#include "api/server/plumbing/routing/Transactions.h"

#include <variant>

namespace orgdesk::server {

// A job's type says where it runs: there is one of these for each active organization…
struct TenantWork
{
    std::function<void(TenantTransaction &, const QDateTime &tick)> run;
};

// …or one of these in all.
struct PlatformWork
{
    std::function<void(Transaction &, const QDateTime &tick)> run;
};

struct ScheduledJob
{
    QString kind;
    std::chrono::seconds period;
    std::chrono::seconds offset; // from midnight UTC
    std::variant<TenantWork, PlatformWork> work;
};

class JobRunner
{
public:
    explicit JobRunner(QList<ScheduledJob> schedule) : m_schedule(std::move(schedule)) {}

    void tick(Connection &connection) const;

    // Runs one due job, and answers whether there was one. A job that fails is tried again later.
    bool runNext(Connection &connection) const;

private:
    void run(Connection &connection, const Row &job) const;

    QList<ScheduledJob> m_schedule;
};

} // namespace orgdesk::server
