#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/SampleOutlets.h"
#include "tests/support/gui/TestApp.h"
#include "ui/widgets/pages/TableView.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QStandardItemModel>
#include <QTemporaryDir>
#include <QTest>

namespace orgdesk::test {

class ListPageTest : public QObject
{
    Q_OBJECT

    static OrganizationWindow *openSample(TestApp &app, const Caller &owner)
    {
        OrganizationWindow *window = app.open(owner);
        window->addPage(PageId::History, [window] { return new SampleOutletsPage(window->session()); });
        window->go({PageId::History});
        return window;
    }

private slots:
    void itSaysWhenItIsEmptyAndWhenNothingMatches()
    {
        const Caller owner = newOwner();
        TestApp app;
        OrganizationWindow *window = openSample(app, owner);
        waitForText(window, "Nothing here yet");
        addOutlet(owner, {{"name", "Centro"}});
        trigger(window, "reload");
        waitForRow(window, "Centro");
        type(window, "search", "zzz");
        waitForText(window, "Nothing matches");
        screenshot(window, "page-no-match");
        click(window, "noticeAction");
        waitForRow(window, "Centro");
    }

    void aPageThatWasNeverLoadedSaysSoOfflineAndLoadsWhenTheServerIsBack()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        Relay relay;
        relay.stall("GET /outlets");
        TestApp app;
        OrganizationWindow *window = openSample(app, owner.through(relay.port()));
        find(window, "loading");
        relay.goAway();
        waitForText(window, "This was not saved for offline use");
        relay.stall({});
        relay.comeBack();
        waitForRow(window, "Centro");
    }

    void theNextPageIsReadOnlyWhenItIsScrolledTo()
    {
        const Caller owner = newOwner();
        const QJsonObject place{{"brandId", addBrand(owner)}, {"siteId", addSite(owner)}};
        for (int number = 0; number < 101; ++number)
            addOutlet(owner, place);
        TestApp app;
        OrganizationWindow *window = openSample(app, owner);
        auto *table = find<TableView>(window, "table");
        waitFor("the first page", [table] { return table->model()->canFetchMore({}); });
        table->doItemsLayout();
        QVERIFY(table->model()->canFetchMore({}));
        QCOMPARE(table->model()->rowCount(), 100);

        table->scrollToBottom();
        waitFor("the last row", [table] { return table->model()->rowCount() == 101; });
    }

    void selectedRowsCopyAsCellsInTheOrderShown()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Alto"}, {"code", "a-1"}});
        addOutlet(owner, {{"name", "Bajo"}, {"code", "b-2"}});
        TestApp app;
        OrganizationWindow *window = openSample(app, owner);
        find<TableView>(window, "table")->sortBy(0);
        waitFor("the order", [window] { return rows(window).value(0).startsWith("Alto"); });
        selectRow(window, "Bajo");
        waitForText(find(window, "detail"), "b-2");
        screenshot(window, "page-sample");
        selectRow(window, "Alto", Qt::ControlModifier);
        waitForText(window, "2 selected");
        QTest::keySequence(find(window, "table"), QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(),
                 "Outlet\tCode\tStatus\nAlto\ta-1\tOpen\nBajo\tb-2\tOpen\n");
    }

    void theKeyboardSortsThroughTheContextMenu()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Alto"}, {"code", "b"}});
        addOutlet(owner, {{"name", "Bajo"}, {"code", "a"}});
        TestApp app;
        OrganizationWindow *window = openSample(app, owner);
        waitForRow(window, "Alto");
        for (const QString &first : QStringList{"Bajo", "Alto"}) {
            QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {9, 9}, {9, 9});
            QApplication::sendEvent(find(window, "table"), &menuKey);
            QMenu *menu = find<QMenu>(window, {});
            const QList<QAction *> orders = menu->actions().constLast()->menu()->actions();
            QCOMPARE(orders.size(), 2);
            orders.last()->trigger();
            menu->close();
            QCOMPARE(find<TableView>(window, "table")->header()->sortIndicatorSection(), 1);
            waitFor(first + " to lead", [&] { return rows(window).value(0).startsWith(first); });
        }
    }

    void aDateColumnStaysWholeAndKeepsTheWidthThatWasChosen()
    {
        const Column dates = Column::ofDates("Joined");
        QStandardItemModel model(1, 3);
        for (const int role : {ColumnWidthRole, UncutTextRole})
            model.setHeaderData(1, Qt::Horizontal, dates.headerData(role), role);
        TableView table;
        table.setModel(&model);
        table.resize(200, 200);
        table.show();
        QVERIFY(table.columnWidth(1) > table.fontMetrics().horizontalAdvance(dates.uncutText));

        const QTemporaryDir folder;
        QSettings settings(folder.filePath("table.ini"), QSettings::IniFormat);
        settings.setValue("columns", QStringList{"160:0", "300:1", "160:2"});
        table.restore(settings);
        QCOMPARE(table.columnWidth(1), 300);
    }

    void columnsOrderAndFiltersAreRememberedForEachOrganization()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Alto"}});
        addOutlet(owner, {{"name", "Bajo"}});
        {
            TestApp app;
            OrganizationWindow *window = openSample(app, owner);
            window->resize(1000, 600);
            waitForRow(window, "Alto");
            choose(window, "status", "Active");
            find<TableView>(window, "table")->sortBy(0);
            find<TableView>(window, "table")->hideColumn(1);
            window->go({PageId::Overview});
        }
        TestApp app(TestApp::Restart);
        OrganizationWindow *window = openSample(app, owner);
        waitForRow(window, "Alto");
        QCOMPARE(find<TableView>(window, "table")->header()->sortIndicatorSection(), 0);
        QVERIFY(rows(window).first().startsWith("Alto"));
        QVERIFY(find<TableView>(window, "table")->isColumnHidden(1));
        QCOMPARE(find<QComboBox>(window, "status")->currentText(), "Active");
        QCOMPARE(find<QComboBox>(openSample(app, foundOrganization(owner)), "status")->currentText(),
                 "Any status");
    }
};

ORGDESK_TEST(ListPageTest)

} // namespace orgdesk::test

#include "ListPageTest.moc"
