#include "app/SingleInstance.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QSignalSpy>
#include <QTest>

namespace orgdesk::test {

class SingleInstanceTest : public QObject
{
    Q_OBJECT

private slots:
    void aSecondLaunchHandsItsLinkToTheFirstAndEnds()
    {
        const TestApp app;
        SingleInstance first;
        QVERIFY(first.claim());
        const QSignalSpy received(&first, &SingleInstance::received);

        const QString link = "orgdesk://join#token=abc";
        QProcess second;
        tieToThisProgram(second);
        second.start(programPath("orgdesk"), {link});
        waitFor("the second launch to end", [&] { return second.state() == QProcess::NotRunning; });
        QCOMPARE(second.exitCode(), 0);
        QCOMPARE(received.size(), 1);
        QCOMPARE(received.first().first().toStringList().last(), link);
    }
};

ORGDESK_TEST(SingleInstanceTest)

} // namespace orgdesk::test

#include "SingleInstanceTest.moc"
