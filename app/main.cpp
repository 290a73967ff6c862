#include "api/contract/Version.h"
#include "app/Application.h"
#include "app/Keychain.h"
#include "app/SingleInstance.h"
#include "app/SystemTheme.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstring>

namespace {

using namespace orgdesk;

void describeCommandLine(QCommandLineParser &parser)
{
    parser.setApplicationDescription("Run a chain's outlets, their history and its team.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"server", "Connect to this server.", "URL"});
    parser.addOption({"demo", "Open an invented chain, on a server of its own on this computer."});
    parser.addPositionalArgument("LINK", "An invitation link to open.", "[LINK]");
}

Launch launchOf(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeCommandLine(parser);
    parser.parse(arguments);
    return {parser.value("server"), parser.positionalArguments().value(0), parser.isSet("demo")};
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setOrganizationName("orgdesk");
    QCoreApplication::setApplicationName("orgdesk");
    QCoreApplication::setApplicationVersion(version());
    // Windows pastes a link after "--", and what follows a quote in that link must not become options for Qt.
    if (argc > 3 && !std::strcmp(argv[1], "--"))
        argc = 3;
    // These two need no display.
    const bool onlyPrints =
        argc == 2 && (!std::strcmp(argv[1], "--help") || !std::strcmp(argv[1], "--version"));
    const std::unique_ptr<QCoreApplication> qt(onlyPrints ? new QCoreApplication(argc, argv)
                                                          : new QApplication(argc, argv));
    QCommandLineParser parser;
    describeCommandLine(parser);
    parser.process(*qt);
    QGuiApplication::setApplicationDisplayName("Orgdesk");
    QGuiApplication::setDesktopFileName("orgdesk");

    SingleInstance instance;
    if (!instance.claim()) {
        if (instance.handOver(QCoreApplication::arguments()))
            return 0;
        // The first launch may have been quitting.
        if (!instance.claim()) {
            qCritical("Orgdesk is already running, but does not answer.");
            return 1;
        }
    }

    Application application(std::make_unique<Keychain>());
    const SystemTheme systemTheme;
    QObject::connect(
        &instance, &SingleInstance::received, &application,
        [&application](const QStringList &arguments) { application.launch(launchOf(arguments)); });
    application.launch(launchOf(QCoreApplication::arguments()));
    return QApplication::exec();
}
