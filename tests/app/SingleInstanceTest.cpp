#include "app/SingleInstance.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QSignalSpy>
#include <QTest>

namespace orgdesk::test {

class SingleInstanceTest : public QObject
{
    Q_OBJECT

    const QString m_link = "orgdesk://join#token=abc";

private slots:
    void aSecondLaunchHandsItsLinkToTheFirstAndEnds_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("alone") << QStringList{m_link};
        QTest::newRow("split at a quote, as on Windows") << QStringList{"--", m_link, "-platform", "none"};
    }

    void aSecondLaunchHandsItsLinkToTheFirstAndEnds()
    {
        QFETCH(QStringList, arguments);
        const TestApp app;
        SingleInstance first;
        QVERIFY(first.claim());
        const QSignalSpy received(&first, &SingleInstance::received);

        QProcess second;
        tieToThisProgram(second);
        second.start(programPath("orgdesk"), arguments);
        waitFor("the second launch to end", [&] { return second.state() == QProcess::NotRunning; });
        QCOMPARE(second.exitCode(), 0);
        QCOMPARE(received.size(), 1);
        QCOMPARE(received.first().first().toStringList().last(), m_link);
    }
};

ORGDESK_TEST(SingleInstanceTest)

} // namespace orgdesk::test

#include "SingleInstanceTest.moc"
