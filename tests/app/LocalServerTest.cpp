#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTemporaryFile>
#include <QTest>
#include <csignal>

namespace orgdesk::test {

class LocalServerTest : public QObject
{
    Q_OBJECT

    static OrganizationWindow *openDemo(TestApp &app)
    {
        const qsizetype before = app.windows().entries().size();
        app.launch({.isDemo = true});
        if (!eventually([&] { return app.windows().entries().size() > before; }, std::chrono::seconds(120)))
            abandonTest("The demo did not open.");
        auto *window = static_cast<OrganizationWindow *>(app.windows().entries().last().window.data());
        waitFor("the stream", [window] { return window->session().isLive(); });
        return window;
    }

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    // The child of this program that the app started.
    static pid_t localServerProcess()
    {
        const QString parent = QString("PPid:\t%1\n").arg(QCoreApplication::applicationPid());
        for (const QString &process : QDir("/proc").entryList({"[0-9]*"})) {
            if (contentOf("/proc/" + process + "/status").contains(parent.toLatin1())
                && contentOf("/proc/" + process + "/cmdline").contains("orgdesk-server-demo"))
                return process.toInt();
        }
        abandonTest("The local server is not running.");
    }

private slots:
    void aServerThatWillNotRestartSaysWhyOffersItsLogAndIsTriedAgain()
    {
        TestApp app;
        OrganizationWindow *window = openDemo(app);
        window->resize(1280, 720);
        QTemporaryFile inTheWay;
        QVERIFY(inTheWay.open());
        qputenv("ORGDESK_DATA_DIR", QFile::encodeName(inTheWay.fileName() + "/data"));
        const auto restore = qScopeGuard([] { qunsetenv("ORGDESK_DATA_DIR"); });
        QCOMPARE(kill(localServerProcess(), SIGTERM), 0);

        QWidget *banner = find(window, "offlineBanner");
        waitForText(banner, "could not start on this computer");
        QVERIFY2(visibleText(banner).contains(inTheWay.fileName()), qPrintable(visibleText(banner)));
        screenshot(window, "window-server-failed");
        click(banner, "bannerAction");
        waitForText(dialog(window, "serverLog"), "server.started");
        const QScrollBar *bar = find<QPlainTextEdit>(window, "log")->verticalScrollBar();
        waitFor("the log's end", [bar] { return bar->value() == bar->maximum(); });
        screenshot(dialog(window), "server-log");
        click(dialog(window), "cancel");

        qunsetenv("ORGDESK_DATA_DIR");
        QVERIFY(eventually([window] { return window->session().isWritable(); }));
        QVERIFY(!visibleWidget(window, "offlineBanner"));
    }

    void aSecondDemoLeavesTheFirstWorking()
    {
        TestApp app;
        OrganizationWindow *first = openDemo(app);
        OrganizationWindow *second = openDemo(app);
        QVERIFY(first->session().organizationId() != second->session().organizationId());
        for (OrganizationWindow *window : {first, second}) {
            window->go({.page = PageId::Structure, .command = "addBrand"});
            type(dialog(window), "name", "Corner Café");
            submit(dialog(window));
            waitForRow(window, "Corner Café");
        }
        QVERIFY(WindowRegistry::remembered().isEmpty());
    }
};

ORGDESK_TEST(LocalServerTest)

} // namespace orgdesk::test

#include "LocalServerTest.moc"
