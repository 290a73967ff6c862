// Runs every module's background tasks until it is destroyed.
#pragma once

#include "api/server/plumbing/routing/Module.h"

#include <thread>

namespace orgdesk::server {

class BackgroundWorker
{
public:
    BackgroundWorker(const QList<Module> &modules, const Services &services);

    // Lets each task finish the batch that it is in.
    ~BackgroundWorker();

private:
    std::vector<std::jthread> m_threads;
};

} // namespace orgdesk::server
