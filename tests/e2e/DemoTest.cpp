#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"
#include "ui/shell/PageStack.h"
#include "ui/widgets/pages/StateView.h"

#include <QAbstractItemView>
#include <QTabBar>
#include <QTest>

namespace orgdesk::test {

// It asks for no text, so that tools/screenshots can run it in any language.
class DemoTest : public QObject
{
    Q_OBJECT

    static void look(QWidget *window, const QString &name)
    {
        waitFor(name + " to load", [window] { return !visibleWidget(window, "loading"); });
        QVERIFY2(!visibleText(window).contains(StateView::tr("This could not be loaded")), qPrintable(name));
        QVERIFY2(!visibleText(window).contains(StateView::tr("You cannot see this")), qPrintable(name));
        screenshot(window, "demo-" + name);
    }

private slots:
    void theDemoOpensSignedInWithEveryPageFilled()
    {
        TestApp app;
        app.launch({.isDemo = true});
        QVERIFY(eventually([&] { return !app.windows().entries().isEmpty(); }, std::chrono::seconds(120)));
        QWidget *window = topLevel("organizationWindow");
        window->resize(1280, 720);

        for (const PageDescription &page : PageStack::allPages()) {
            click(window, page.name + "Entry");
            look(window, page.name);
            if (auto *table = qobject_cast<QAbstractItemView *>(visibleWidget(window, "table"))) {
                QVERIFY2(table->model()->rowCount() > 0, qPrintable(page.name));
                table->setCurrentIndex(table->model()->index(0, 0));
                QCoreApplication::processEvents();
                look(window, page.name + "-selected");
                table->clearSelection();
                QCoreApplication::processEvents();
            }
            const auto isTabBar = [](QWidget *widget) { return qobject_cast<QTabBar *>(widget) != nullptr; };
            auto *tabs = static_cast<QTabBar *>(visibleWidget(window, {}, isTabBar));
            for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                look(window, page.name + u'-' + QString::number(tab + 1));
            }
        }
    }
};

ORGDESK_TEST(DemoTest)

} // namespace orgdesk::test

#include "DemoTest.moc"
