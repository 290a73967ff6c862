#include "api/server/jobs/JobRunner.h"

#include "api/server/plumbing/process/Log.h"
#include "api/server/plumbing/process/Metrics.h"

#include <algorithm>

namespace orgdesk::server {

void JobRunner::tick(Connection &connection) const
{
    std::vector<Statement> ticks;
    for (const ScheduledJob &job : m_schedule)
        ticks.push_back({"SELECT events.tick($1, $2, $3, $4)",
                         {job.kind, job.period.count(), job.offset.count(),
                          std::holds_alternative<PlatformWork>(job.work)}});
    const std::vector<Rows> answers = connection.pipeline(ticks);
    for (size_t index = 0; index < answers.size(); ++index) {
        if (const qint64 queued = answers[index].one().integer(); queued > 0)
            logInfo("job.ticked", {{"kind", m_schedule[qsizetype(index)].kind}, {"jobs", queued}});
    }
}

bool JobRunner::runNext(Connection &connection) const
{
    QStringList kinds;
    for (const ScheduledJob &job : m_schedule)
        kinds.append(job.kind);
    const std::optional<Row> job = connection.query("SELECT * FROM events.claim_job($1)", {kinds}).first();
    if (!job)
        return false;

    QJsonObject fields{{"kind", job->text("kind")},
                       {"organizationId", job->text("organization_id")},
                       {"correlationId", job->text("correlation_id")}};
    try {
        run(connection, *job);
        metrics::count("orgdesk_jobs_total", "Attempts to run a job.", "outcome", "done");
        logInfo("job.done", fields);
    } catch (const std::exception &error) {
        fields.insert("error", QString::fromUtf8(error.what()));
        metrics::count("orgdesk_jobs_total", "Attempts to run a job.", "outcome", "failed");
        logError("job.failed", fields);
        connection.query("SELECT events.fail_job($1, $2)", {job->text("id"), error.what()});
    }
    return true;
}

void JobRunner::run(Connection &connection, const Row &job) const
{
    const auto runIn = [&](auto &tx, const auto &work) {
        tx.enqueue("SELECT identity.enter_request($1, $2, '10min'), identity.set_tenant($3, NULL)",
                   {job.text("id"), job.text("correlation_id"), job.id<OrganizationId>("organization_id")});
        if (tx.query("SELECT events.begin_job($1)", {job.text("id")}).one().boolean())
            work.run(tx, job.instant("tick"));
        tx.commit();
    };

    const ScheduledJob &scheduled =
        *std::find_if(m_schedule.begin(), m_schedule.end(),
                      [&](const ScheduledJob &known) { return known.kind == job.text("kind"); });
    if (job.boolean("is_platform_wide")) {
        Transaction tx(connection);
        runIn(tx, std::get<PlatformWork>(scheduled.work));
    } else {
        TenantTransaction tx(connection, Transaction::Mode::Write, job.id<OrganizationId>("organization_id"));
        runIn(tx, std::get<TenantWork>(scheduled.work));
    }
}

} // namespace orgdesk::server
