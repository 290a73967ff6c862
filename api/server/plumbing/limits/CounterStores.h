// The places where request rates can be counted. Both are safe from any thread.
#pragma once

#include "api/server/plumbing/limits/Counters.h"

#include <memory>

namespace orgdesk::server {

// Shared by replicas, and cheap enough for every request. The URL is
// redis://[[USER]:PASSWORD@]HOST[:PORT][/DB].
std::unique_ptr<Counters> countersInRedis(const QString &url);

// For this process alone.
std::unique_ptr<Counters> countersInMemory();

} // namespace orgdesk::server
