#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

namespace orgdesk::test {

// An owner's first hour, through the widgets alone, on the server that the app starts for itself.
class JourneyTest : public QObject
{
    Q_OBJECT

    static inline const QString Owner = QStringLiteral("owner@example.test");
    static inline const QString Waiter = QStringLiteral("waiter@example.test");

    // Opens the newest message to `recipient` that has something for that button to copy.
    static QString copyFromOutbox(QWidget *window, const QString &recipient, const QString &button)
    {
        QWidget *outbox = dialog(window, "outbox");
        waitFor("a message to " + recipient,
                [&] { return rows(outbox).value(0).contains(recipient) && visibleWidget(outbox, button); });
        click(outbox, button);
        screenshot(outbox, "outbox");
        click(outbox, "cancel");
        return QApplication::clipboard()->text();
    }

    static void signUpThrough(QWidget *start, const QString &name, const QString &email)
    {
        type(start, "displayName", name);
        type(start, "identifier", email);
        type(start, "password", Password);
        click(start, "submit");
        QWidget *notice = find(start, "deliveryNotice");
        screenshot(start, "start-code");
        click(notice, "bannerAction");
        type(start, "code", copyFromOutbox(start, email, "copyCode"));
        click(start, "submit");
    }

    static OrganizationWindow *windowOf(const TestApp &app, const QString &name)
    {
        QWidget *found = nullptr;
        waitFor("the window of " + name, [&] {
            for (const WindowRegistry::Entry &entry : app.windows().entries())
                found = entry.window->windowTitle() == name ? entry.window.data() : found;
            return found != nullptr;
        });
        return static_cast<OrganizationWindow *>(found);
    }

    static OrganizationWindow *create(const TestApp &app, const QString &name)
    {
        QWidget *start = topLevel("startWindow");
        click(start, "createOrganization");
        type(start, "name", name);
        choose(start, "planOfferingId", "Pionero");
        click(start, "submit");
        return windowOf(app, name);
    }

    static void importOutlets(QWidget *window, const QString &path)
    {
        click(window, "outletsEntry");
        click(window, "importOutlets");
        QWidget *wizard = dialog(window, "importWizard");
        click(wizard, "chooseFile");
        QWidget *files = dialog(wizard, "openSheet");
        type(files, "fileNameEdit", path);
        static_cast<QDialog *>(files)->accept();
        choose(wizard, "default.country", "United States");
        click(wizard, "submit");
        find(wizard, "created");
        click(wizard, "submit");
        waitForText(wizard, "The import is complete.");
        submit(wizard);
    }

    static QString inviteWaiter(QWidget *window)
    {
        click(window, "invitationsEntry");
        click(window, "invite");
        QWidget *form = dialog(window, "inviteDialog");
        type(form, "identifier", Waiter);
        choose(form, "roles[0].scope", "Lakeside");
        choose(form, "roles[0].roleId", "Waiter");
        submit(form);
        waitForRow(window, "w***@example.test");
        trigger(window, "showOutbox");
        return copyFromOutbox(window, Waiter, "copyLink");
    }

    static void checkTheChain(QWidget *window)
    {
        click(window, "outletsEntry");
        waitForText(window, "3 outlet");
        choose(window, "groupBy", "By legal entity");
        waitForRow(window, "North Holdings");
        waitForRow(window, "South Holdings");
        click(window, "teamEntry");
        waitForText(window, "2 of 20 seat");
        const QString waiter = rows(window).filter("Luis Mora").value(0);
        QVERIFY2(waiter.contains("Waiter") && waiter.contains("Lakeside"), qPrintable(waiter));
    }

    static void checkNothingLeaked(QWidget *other)
    {
        for (const QString &page :
             QStringList{"overview", "outlets", "history", "structure", "invitations", "audit", "team"}) {
            click(other, page + "Entry");
            waitFor(page + " to load", [other] { return !visibleWidget(other, "loading"); });
            for (const QString &theirs :
                 QStringList{"Corner Kitchen", "Lakeside", "Holdings", "Luis", "w***@"})
                QVERIFY2(!visibleText(other).contains(theirs), qPrintable(page + " shows " + theirs));
        }
        waitForText(other, "1 of 20 seat");
    }

private slots:
    void aDataFolderThatPostgresCannotReachIsNamedAsTheCause()
    {
        const QTemporaryDir closed;
        if (QFileInfo(closed.path()).ownerId() != 0)
            QSKIP("Only for root does PostgreSQL run under another account.");
        qputenv("ORGDESK_DATA_DIR", QFile::encodeName(closed.filePath("data")));
        const auto restore = qScopeGuard([] { qunsetenv("ORGDESK_DATA_DIR"); });
        TestApp app;
        app.launch({});
        click(topLevel("startWindow"), "useThisComputer");
        waitForText(topLevel("startWindow"), "every folder above the data folder must be open");
    }

    void anOwnerLoadsAChainAndBringsInAWaiterAndItOutlivesARestart()
    {
        const QTemporaryDir folder;
        QFile stores(folder.filePath("stores.csv"));
        QVERIFY(stores.open(QFile::WriteOnly));
        stores.write("code,name,brand,legalName,tz\n"
                     "001,Lakeside,Corner,North Holdings,America/Chicago\n"
                     "002,Old Town,Corner,North Holdings,America/Chicago\n"
                     "003,Riverwalk,Corner,South Holdings,America/New_York\n");
        stores.close();
        {
            TestApp app;
            app.launch({});
            QWidget *start = topLevel("startWindow");
            click(start, "useThisComputer");
            signUpThrough(start, "Ana Pérez", Owner);
            OrganizationWindow *chain = create(app, "Corner Kitchen");
            trigger(chain, "openOrganization");
            OrganizationWindow *other = create(app, "Harbour Books");
            click(other, "outletsEntry");
            importOutlets(chain, stores.fileName());
            const QString link = inviteWaiter(chain);
            checkNothingLeaked(other);

            app.launch({.link = link});
            click(find(start, "offerStep"), "signOut");
            waitForText(start, "Create an account to join");
            click(start, "submit");
            signUpThrough(start, "Luis Mora", Waiter);
            waitForText(start, "You are signed in as " + Waiter);
            click(start, "submit");
            OrganizationWindow *waiters = windowOf(app, "Corner Kitchen");
            waitForText(waiters, "Lakeside");
            screenshot(waiters, "window-of-a-waiter");
            QVERIFY(!waiters->hasPage(PageId::Team));

            trigger(waiters, "signOut");
            type(find(start, "signInStep"), "identifier", Owner);
            type(start, "password", Password);
            click(start, "submit");
            click(start, "organization-corner-kitchen");
            checkTheChain(windowOf(app, "Corner Kitchen"));
            trigger(windowOf(app, "Corner Kitchen"), "openOrganization");
            click(start, "organization-harbour-books");
            checkNothingLeaked(windowOf(app, "Harbour Books"));
        }

        TestApp app(TestApp::Restart);
        QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).removeRecursively();
        app.launch({});
        checkTheChain(windowOf(app, "Corner Kitchen"));
        checkNothingLeaked(windowOf(app, "Harbour Books"));

        trigger(windowOf(app, "Corner Kitchen"), "backUp");
        QWidget *backup = dialog(windowOf(app, "Corner Kitchen"), "backup");
        type(backup, "folder", folder.path());
        screenshot(backup, "backup");
        submit(backup);
        QCOMPARE(QDir(folder.path()).entryList({"orgdesk-*.zip"}).size(), 1);
    }
};

ORGDESK_TEST(JourneyTest)

} // namespace orgdesk::test

#include "JourneyTest.moc"
