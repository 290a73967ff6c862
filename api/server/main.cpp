#include "api/server/runtime/CommandLine.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char *argv[])
{
    // A peer that hangs up is an error to handle, whichever library was writing to it.
    std::signal(SIGPIPE, SIG_IGN);
    const QCoreApplication application(argc, argv);
    return orgdesk::server::runCommandLine(QCoreApplication::arguments());
}
