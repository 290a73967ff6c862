// `orgdesk-server check`: whether this installation can reach people, and if not, what to change.
#pragma once

#include "api/server/runtime/Module.h"

namespace orgdesk::server {

// Prints a line for each part. The exit status is 1 if any failed.
int checkInstallation(const Services &services, const QStringList &arguments);

} // namespace orgdesk::server
