// The places where counters can be kept.
#pragma once

#include "api/server/limits/Counters.h"

#include <memory>

namespace orgdesk::server {

struct DatabaseAddress;

// Shared by replicas and kept across restarts. It has a connection of its own, outside any transaction.
std::unique_ptr<Counters> countersInPostgres(const DatabaseAddress &address);

// Shared by replicas, and cheap enough for every request. The URL is
// redis://[[USER]:PASSWORD@]HOST[:PORT][/DB].
std::unique_ptr<Counters> countersInRedis(const QString &url);

// For this process alone.
std::unique_ptr<Counters> countersInMemory();

} // namespace orgdesk::server
