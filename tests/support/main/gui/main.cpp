#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QLocale>
#include <QTemporaryDir>

int main(int argc, char *argv[])
{
    // Settings, caches and data go to a folder of this run's own, never to the user's.
    const QTemporaryDir home;
    QFile::setPermissions(home.path(), QFile::permissions(home.path()) | QFile::ExeOther);
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_CONFIG_DIRS", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, QFile::encodeName(home.filePath(QString::fromLatin1(name))));
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    return orgdesk::test::runTests();
}
