// Takes messages out of the security outbox and sends them.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

// One for email and one for phones, so that neither waits for the other's provider.
QList<BackgroundTask> courierTasks(const Services &services);

} // namespace orgdesk::server
