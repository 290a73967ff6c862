#include "api/server/commands/CommandLine.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char *argv[])
{
    // A peer that hangs up is an error to handle, whichever library was writing to it.
    std::signal(SIGPIPE, SIG_IGN);
    // Qt's own event dispatcher costs less for each request than GLib's.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    return orgdesk::server::runCommandLine(QCoreApplication::arguments());
}
