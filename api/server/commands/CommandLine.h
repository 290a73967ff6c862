// Finds the command that the arguments name, and runs it.
#pragma once

#include <QStringList>

namespace orgdesk::server {

// Answers the exit code: 0, 1 for a failure, or 2 for arguments that make no sense.
int runCommandLine(const QStringList &arguments);

} // namespace orgdesk::server
