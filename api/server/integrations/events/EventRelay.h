// Moves events from the outbox to their consumers: directly, or through RabbitMQ.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

QList<BackgroundTask> eventTasks(const Services &services);

} // namespace orgdesk::server
