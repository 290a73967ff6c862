#include "api/client/Connection.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TeamFixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"
#include "ui/widgets/forms/FormDialog.h"

#include <QAbstractButton>
#include <QDir>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QTreeView>

namespace orgdesk::test {

// What a window does as the network, the session and other people change things under it.
class ConnectionTest : public QObject
{
    Q_OBJECT

    static void rename(const Caller &owner, const QString &outletId, const QString &name)
    {
        owner.patch("/outlets/" + outletId, {{"name", name}}).expect(200);
    }

    static qsizetype cacheFiles(const Account &account)
    {
        return QDir(account.cacheFolder()).entryList(QDir::Files).size();
    }

private slots:
    void aChangeMadeElsewhereKeepsSelectionScrollAndOpenForms()
    {
        const Caller owner = newOwner();
        const QString brand = addBrand(owner);
        const QString site = addSite(owner);
        QStringList outlets;
        for (int number = 10; number < 50; ++number) {
            const QString name = QStringLiteral("Shop %1").arg(number);
            outlets.append(addOutlet(owner, {{"name", name}, {"brandId", brand}, {"siteId", site}}));
        }
        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Outlets);
        waitFor("the stream", [window] { return window->session().isLive(); });
        selectRow(window, "Shop 40");
        waitForText(find(window, "detail"), "Shop 40");
        auto *table = find<QTreeView>(window, "table");
        const int scrolled = table->verticalScrollBar()->value();
        QVERIFY(scrolled > 0);
        auto *form = new FormDialog(window, "Note", "Save");
        QLineEdit *note = form->form().addText("note", "Note", "half a thought");
        form->open();

        rename(owner, outlets[30], "Shop 40 by the sea");
        waitForRow(window, "Shop 40 by the sea");
        waitForText(find(window, "detail"), "Shop 40 by the sea");
        QCOMPARE(table->selectionModel()->selectedRows().value(0).data().toString(), "Shop 40 by the sea");
        QCOMPARE(table->verticalScrollBar()->value(), scrolled);
        QVERIFY(form->isVisible());
        QCOMPARE(note->text(), "half a thought");
    }

    void offlineItIsReadOnlyAndThenCatchesUp()
    {
        const Caller owner = newOwner();
        const QString outlet = addOutlet(owner, {{"name", "Centro"}});
        Relay relay;
        TestApp app;
        OrganizationWindow *window = app.open(owner.through(relay.port()), PageId::Outlets);
        waitForRow(window, "Centro");

        waitForText(window, "1 outlet");

        relay.goAway();
        waitForText(window, "The server is away");
        QVERIFY(!find<QAbstractButton>(window, "addOutlet")->isEnabled());
        waitForRow(window, "Centro");
        screenshot(window, "window-offline");
        // A search that was never made has no count, rather than the last one.
        type(window, "search", "Plaza");
        waitFor("the count to go", [window] { return !visibleWidget(window, "pageSubtitle"); });
        click(window, "clearFilters");

        rename(owner, outlet, "Centro Norte");
        relay.comeBack();
        waitForRow(window, "Centro Norte");
        QVERIFY(!visibleWidget(window, "offlineBanner"));
        QVERIFY(find<QAbstractButton>(window, "addOutlet")->isEnabled());
    }

    void theLastDataShowsBeforeTheServerAnswersAndWithoutIt()
    {
        const Caller owner = newOwner();
        const QString outlet = addOutlet(owner, {{"name", "Centro"}});
        Relay relay;
        {
            TestApp app;
            waitForRow(app.open(owner.through(relay.port()), PageId::Outlets), "Centro");
        }
        rename(owner, outlet, "Plaza");
        relay.stall("POST /session/refresh");

        TestApp app(TestApp::Restart);
        app.launch({});
        QWidget *window = topLevel("organizationWindow");
        waitForRow(window, "Centro");
        relay.goAway();
        waitForText(window, "This is how things stood on");
        relay.stall({});
        relay.comeBack();
        waitForRow(window, "Plaza");
    }

    void signingOutWipesTheCache()
    {
        TestApp app;
        OrganizationWindow *window = app.open(newOwner());
        const Account &account = window->session().account();
        QCOMPARE(cacheFiles(account), 1);
        trigger(window, "signOut");
        find(topLevel("startWindow"), "signInStep");
        QCOMPARE(cacheFiles(account), 0);
    }

    void aRemovedMemberIsToldAndTheirCacheIsWiped()
    {
        const Caller owner = newOwner();
        const Caller cashier = hire(owner);
        TestApp app;
        OrganizationWindow *window = app.open(cashier);
        QCOMPARE(cacheFiles(window->session().account()), 1);

        owner.post(memberPath(cashier, "suspension")).expect(200);
        waitForText(window, "You no longer have access");
        screenshot(window, "window-access-lost");
        QVERIFY(!window->currentPage());
        QCOMPARE(cacheFiles(window->session().account()), 0);
    }

    void aWriteWhoseAnswerIsLostIsSentOnceAndSettledByReading()
    {
        const Caller owner = newOwner();
        const QString outlet = addOutlet(owner, {{"name", "Centro"}});
        Relay relay;
        relay.stall("GET /changes");
        relay.loseAnswersTo("PATCH /outlets");
        TestApp app;
        OrganizationWindow *window = app.open(owner.through(relay.port()), PageId::Outlets);
        waitForRow(window, "Centro");

        std::optional<Failure> failure;
        window->session()
            .client()
            .run(ApiRequest::patch("/outlets/%1", outlet).json({{"name", "Plaza"}}))
            .then(
                this, [] {}, [&](const Failure &why) { failure = why; });
        waitForRow(window, "Plaza");
        QVERIFY(failure && failure->kind == Failure::Kind::OutcomeUnknown);
        QCOMPARE(relay.count("PATCH /outlets"), 1);
    }

    void closingAWindowInTheMiddleOfItsRequestsHarmsNothing()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        TestApp app;
        for (int turns = 0; turns < 16; ++turns) {
            const QPointer<OrganizationWindow> window = app.open(owner, PageId(turns % 8));
            window->session().announce(Topic::Everything);
            for (int turn = 0; turn < turns; ++turn)
                QCoreApplication::processEvents();
            window->session().client().run(ApiRequest::get("/outlets").uncached());
            window->close();
            waitFor("the window to go", [&] { return !window; });
        }
        waitForRow(app.open(owner, PageId::Outlets), "Centro");
    }

    void threeWindowsShareOneRenewalWhenTheTokenExpires()
    {
        Caller person = newOwner();
        QList<Caller> owners{person, foundOrganization(person), foundOrganization(person)};
        QStringList outlets;
        for (const Caller &owner : std::as_const(owners))
            outlets.append(addOutlet(owner, {{"name", "Before"}}));
        Relay relay;
        TestApp app;
        QList<OrganizationWindow *> windows;
        for (const Caller &owner : std::as_const(owners)) {
            windows.append(app.open(owner.through(relay.port()), PageId::Outlets));
            waitForRow(windows.last(), "Before");
        }

        const auto restoreClock = qScopeGuard([] { TestServer::shared().resetClock(); });
        letTimePass(std::chrono::minutes(16), {&owners[0], &owners[1], &owners[2]});
        for (int index = 0; index < 3; ++index)
            rename(owners[index], outlets[index], QStringLiteral("After %1").arg(index));
        for (int index = 0; index < 3; ++index)
            waitForRow(windows[index], QStringLiteral("After %1").arg(index));
        QCOMPARE(relay.count("POST /session/refresh"), 1);
    }
};

ORGDESK_TEST(ConnectionTest)

} // namespace orgdesk::test

#include "ConnectionTest.moc"
