#include "tests/support/TestRegistry.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return orgdesk::test::runTests();
}
