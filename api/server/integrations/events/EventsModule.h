// Every change as an event, for webhooks and RabbitMQ.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

Module eventsModule();

void addWebhookRoutes(RouteTable &routes, const Services &services);

} // namespace orgdesk::server
