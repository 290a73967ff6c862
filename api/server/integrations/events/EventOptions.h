// The options about events and webhooks.
#pragma once

#include "api/server/plumbing/process/Settings.h"

namespace orgdesk::server::options {

inline constexpr Option AmqpUrl{"amqp-url", "URL",
                                "RabbitMQ, to publish events to; otherwise they stay in PostgreSQL."};
inline constexpr Option AmqpCa{"amqp-ca", "FILE", "PEM certificates to trust for amqps://.",
                               "/etc/ssl/certs/ca-certificates.crt"};
inline constexpr Option AllowPrivateWebhooks{
    "allow-private-webhooks", nullptr, "Let webhooks reach private and loopback addresses, and plain HTTP."};

} // namespace orgdesk::server::options
