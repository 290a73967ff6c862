#include "api/server/commands/BackgroundWorker.h"

#include "api/server/plumbing/process/Log.h"

#include <condition_variable>

namespace orgdesk::server {
namespace {

constexpr std::chrono::milliseconds PauseAfterFailure(1000);

void repeatTask(const std::stop_token &stop, const BackgroundTask &task, const DatabaseAddress &database)
{
    Connection connection(database);
    std::mutex mutex;
    std::condition_variable_any stopped;
    while (!stop.stop_requested()) {
        std::chrono::milliseconds pause = task.pause;
        try {
            if (task.run(connection))
                continue;
        } catch (const std::exception &error) {
            logError("task.failed",
                     {{"task", QString::fromLatin1(task.name)}, {"error", QString::fromUtf8(error.what())}});
            connection.rollBack();
            pause = std::max(pause, PauseAfterFailure);
        }
        std::unique_lock lock(mutex);
        stopped.wait_for(lock, stop, pause, [] { return false; });
    }
}

} // namespace

BackgroundWorker::BackgroundWorker(const QList<Module> &modules, const Services &services)
{
    const DatabaseAddress database = services.database(DatabaseRole::Worker);
    for (const Module &module : modules) {
        for (const BackgroundTask &task : module.tasks ? module.tasks(services) : QList<BackgroundTask>())
            m_threads.emplace_back(repeatTask, task, database);
    }
}

BackgroundWorker::~BackgroundWorker()
{
    for (std::jthread &thread : m_threads)
        thread.request_stop();
}

} // namespace orgdesk::server
