#include "api/client/Connection.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"
#include "ui/shell/PageStack.h"
#include "ui/widgets/pages/PageView.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QScreen>
#include <QTest>

namespace orgdesk::test {

class WindowTest : public QObject
{
    Q_OBJECT

    static void findAnything(QWidget *window, const QString &text, const QString &result)
    {
        QTest::keyClick(window, Qt::Key_K, Qt::ControlModifier);
        QWidget *palette = dialog(window, "commandPalette");
        type(palette, "paletteSearch", text);
        waitFor(result + " to come first",
                [&] { return rows(palette, "paletteResults").value(0).contains(result); });
        screenshot(palette, "palette");
        QTest::keyClick(find(palette, "paletteSearch"), Qt::Key_Return);
    }

    // Calls `check` on each page, once it has loaded and its first row is selected.
    static void walkPages(OrganizationWindow *window, const std::function<void(const QString &)> &check)
    {
        for (const PageDescription &page : PageStack::allPages()) {
            click(window, page.name + "Entry");
            waitFor(page.name + " to load", [window] { return !visibleWidget(window, "loading"); });
            if (auto *table = qobject_cast<QAbstractItemView *>(visibleWidget(window, "table")))
                table->setCurrentIndex(table->model()->index(0, 0));
            QCoreApplication::processEvents();
            waitFor(page.name + " to load", [window] { return !visibleWidget(window, "loading"); });
            check(page.name);
        }
    }

private slots:
    void thePaletteFindsOutletsMembersCommandsAndOrganizations()
    {
        const Caller owner = newOwner();
        foundOrganization(owner, "pionero", "Harbour Books");
        addOutlet(owner, {{"name", "Plaza Mayor"}});
        hire(owner).patch("/account", {{"displayName", "Marta Núñez"}}).expect(200);
        TestApp app;
        OrganizationWindow *window = app.open(owner);

        findAnything(window, "mayor", "Plaza Mayor");
        waitForText(find(window, "detail"), "Plaza Mayor");
        findAnything(window, "nunez", "Marta Núñez");
        waitFor("the team", [window] { return window->currentPage()->accessibleName() == u"Team"; });
        waitForText(find(window, "detail"), "Marta Núñez");
        findAnything(window, "about", "About Orgdesk");
        click(dialog(window, "about"), "cancel");
        window->activateWindow();
        waitFor("the focus", [window] { return window->isActiveWindow(); });
        findAnything(window, "harbour", "Harbour Books");
        waitFor("a second window", [&] { return app.windows().entries().size() == 2; });
    }

    void everyPageHasAShortcut()
    {
        TestApp app;
        OrganizationWindow *window = app.open(newOwner());
        for (const PageDescription &page : PageStack::allPages()) {
            QTest::keyClick(window, Qt::Key(Qt::Key_1 + int(page.id)), Qt::ControlModifier);
            QVERIFY2(find<QAbstractButton>(window, page.name + "Entry")->isChecked(), qPrintable(page.name));
        }
    }

    void tabFollowsTheLayoutInBothDirections()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Outlets);
        selectRow(window, "Centro");
        find(window, "rename");
        find(window, "person")->setFocus();
        QStringList stops{"person", "importOutlets", "export", "addOutlet",   "search", "groupBy",
                          "asOf",   "status",        "table",  "closeDetail", "rename", "move"};
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            QStringList reached{window->focusWidget()->objectName()};
            while (reached.size() < stops.size()) {
                QTest::keyClick(window->focusWidget(), key);
                reached.append(window->focusWidget()->objectName());
            }
            QCOMPARE(reached.join(u' '), stops.join(u' '));
            std::ranges::reverse(stops);
        }
    }

    void aNewWindowLeavesRoomOnTheScreenForItsFrame()
    {
        const Caller owner = newOwner();
        TestApp app;
        app.openOrganization(app.signIn(owner), OrganizationId::fromString(owner.organizationId));
        const QWidget *window = topLevel("organizationWindow");
        QVERIFY(window->height() + 32 < window->screen()->availableSize().height());
    }

    void markupInNamesIsShownAsTypedOnEveryPage()
    {
        const QString markup = "<b>Tom</b> & <img src=x>";
        const Caller owner = foundOrganization(signUp(), "pionero", markup);
        owner.patch("/account", {{"displayName", markup}}).expect(200);
        addOutlet(owner, {{"name", markup}});
        TestApp app;
        OrganizationWindow *window = app.open(owner);
        int shown = 0;
        walkPages(window, [&](const QString &page) {
            for (const QWidget *widget : window->findChildren<QWidget *>()) {
                QVERIFY2(!widget->toolTip().contains("<b>Tom"), qPrintable(page));
                const auto *label = qobject_cast<const QLabel *>(widget);
                if (!label || !label->text().contains("<b>Tom"))
                    continue;
                ++shown;
                QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(page));
            }
        });
        QVERIFY(shown > 16);
        QCOMPARE(window->windowTitle(), markup);
    }

    void everyControlOnEveryPageHasAnAccessibleNameAndFitsASmallScreen()
    {
        const Caller owner = newOwner();
        addOutlet(owner);
        invite(owner, newEmail()).expect(201);
        TestApp app;
        OrganizationWindow *window = app.open(owner);
        QStringList faults;
        walkPages(window, [&](const QString &page) {
            if (window->centralWidget()->minimumSizeHint().width() > 1280)
                faults.append(page + " is too wide");
            for (const QWidget *widget : window->findChildren<QWidget *>()) {
                const auto *button = qobject_cast<const QAbstractButton *>(widget);
                const bool isStop =
                    widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
                if (isStop && widget->accessibleName().isEmpty() && (!button || button->text().isEmpty()))
                    faults.append(page + ": " + QLatin1String(widget->metaObject()->className()) + u' '
                                  + widget->objectName());
            }
        });
        QCOMPARE(faults.join("; "), QString());
    }

    void aPageOpensInAtMostTwoRequests()
    {
        const Caller owner = newOwner();
        addOutlet(owner);
        Relay relay;
        relay.stall("GET /changes");
        TestApp app;
        OrganizationWindow *window = app.open(owner.through(relay.port()));
        waitFor("the first page", [window] { return !visibleWidget(window, "loading"); });
        QByteArrayList faults;
        for (const PageDescription &page : PageStack::allPages()) {
            relay.forgetRequests();
            window->go({page.id});
            waitFor(page.name + " to load", [window] { return !visibleWidget(window, "loading"); });
            awaited(window->session().client().run(ApiRequest::get("/server").uncached()));
            if (relay.count("GET") - relay.count("GET /server") - relay.count("GET /changes") > 2)
                faults += relay.requests();
        }
        QCOMPARE(faults.join("; "), QByteArray());
    }

    void theThemeChangesAtOnceAndIsRemembered()
    {
        const Caller owner = newOwner();
        {
            TestApp app;
            OrganizationWindow *window = app.open(owner);
            trigger(window, "preferences");
            QWidget *preferences = dialog(window);
            screenshot(preferences, "preferences");
            choose(preferences, "theme", "Dark");
            submit(preferences);
            waitFor("the dark",
                    [window] { return window->grab().toImage().pixelColor(1270, 710).lightness() < 64; });
        }
        const TestApp app(TestApp::Restart);
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 64);
    }

    void anotherLanguageReopensTheWindowOnTheSamePage()
    {
        TestApp app;
        const QPointer<OrganizationWindow> before = app.open(newOwner(), PageId::Team);
        trigger(before, "preferences");
        choose(dialog(before), "language", "Español");
        submit(dialog(before));
        waitFor("the old window to go", [&] { return !before; });
        QCOMPARE(find<QAbstractButton>(topLevel("organizationWindow"), "teamEntry")->text(), "Equipo");
        const HttpReply tooLong =
            newOwner().post("/brands", {{"code", "long"}, {"name", QString(201, u'x')}});
        const QString refusal =
            Failure::fromProblem(tooLong.status, tooLong.json()).fieldErrors.value(0).translatedMessage();
        QVERIFY2(refusal.contains("200 caracteres"), qPrintable(refusal));
        QVERIFY(find<QAbstractButton>(topLevel("organizationWindow"), "teamEntry")->isChecked());
    }

    void diagnosticsNameTheServerButNoPersonOrToken()
    {
        const Caller owner = newOwner();
        TestApp app;
        OrganizationWindow *window = app.open(owner);
        trigger(window, "about");
        QWidget *about = dialog(window);
        waitForText(about, "Server version");
        click(about, "copyDiagnostics");
        screenshot(about, "about");
        const QString report = QApplication::clipboard()->text();
        QVERIFY(report.contains(TestServer::shared().url().authority()));
        for (const QString &secret :
             {owner.identifier, awaited(window->session().account().connection().accessToken()),
              window->session().account().connection().refreshToken()})
            QVERIFY(!report.contains(secret));
    }
};

ORGDESK_TEST(WindowTest)

} // namespace orgdesk::test

#include "WindowTest.moc"
