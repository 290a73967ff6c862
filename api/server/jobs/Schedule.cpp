#include "api/server/jobs/Schedule.h"

#include "api/server/jobs/JobRunner.h"

namespace orgdesk::server {
namespace {

using namespace std::chrono_literals;

constexpr int JobsBetweenTicks = 50;

void cleanUp(Transaction &tx, const QDateTime &)
{
    tx.enqueue("SELECT platform.clean_up()");
}

void measureUsage(TenantTransaction &tx, const QDateTime &hour)
{
    tx.enqueue("SELECT platform.measure_usage($1)", {hour});
}

void remindOfOnboarding(TenantTransaction &tx, const QDateTime &)
{
    tx.enqueue("SELECT platform.remind_of_onboarding()");
}

} // namespace

BackgroundTask schedulerTask()
{
    const JobRunner runner({{"clean_up", 24h, 2h, PlatformWork{cleanUp}},
                            {"usage", 1h, 0h, TenantWork{measureUsage}},
                            {"onboarding_reminder", 24h, 9h, TenantWork{remindOfOnboarding}}});
    return {"scheduler", 1s, [runner](Connection &connection) {
                connection.query("SELECT events.follow_clock()");
                runner.tick(connection);
                for (int count = 0; count < JobsBetweenTicks; ++count) {
                    if (!runner.runNext(connection))
                        return false;
                }
                return true;
            }};
}

} // namespace orgdesk::server
