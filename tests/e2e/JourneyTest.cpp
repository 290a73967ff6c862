#include "tests/e2e/OwnerSteps.h"
#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QAction>
#include <QDir>
#include <QMenu>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

namespace orgdesk::test {

// An owner's first hour, through the widgets alone, on the server that the app starts for itself.
class JourneyTest : public QObject
{
    Q_OBJECT

    static inline const QString Owner = QStringLiteral("owner@example.test");

    static inline const QString NewPassword = QStringLiteral("other plain words again");

    static int staffCommandsOf(QWidget *window)
    {
        int count = 0;
        for (QMenu *menu : window->findChildren<QMenu *>())
            emit menu->aboutToShow();
        for (const QString &name : QStringList{"showOutbox", "mailSettings", "backUp"})
            count += window->findChild<QAction *>(name)->isVisible() ? 1 : 0;
        return count;
    }

    static void recoverPassword(QWidget *start, const QString &recoveryKey)
    {
        QWidget *step = find(start, "signInStep");
        QVERIFY(!visibleText(start).contains("Outbox"));
        type(step, "identifier", Owner);
        click(step, "forgotPassword");
        QWidget *form = dialog(start, "passwordRecovery");
        type(form, "recoveryKey", "not-the-key");
        type(form, "password", NewPassword);
        click(form, "submit");
        waitForText(form, "newest recovery key");
        screenshot(form, "password-recovery");
        type(form, "recoveryKey", recoveryKey);
        submit(form);
        QVERIFY(takeRecoveryKey(start) != recoveryKey);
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
                 QStringList{"Corner Kitchen", "Lakeside", "Holdings", "Luis", "n***@"})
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
            fillInSignUp("Ana Pérez", Owner);
            const QString recoveryKey = takeRecoveryKey(start);
            OrganizationWindow *chain = createOrganization(app, "Corner Kitchen", "Pionero");
            trigger(chain, "openOrganization");
            OrganizationWindow *other = createOrganization(app, "Harbour Books", "Pionero");
            click(other, "outletsEntry");
            importOutlets(chain, stores.fileName());
            const QString link = inviteWaiter(chain, "Lakeside");
            checkNothingLeaked(other);

            OrganizationWindow *waiters = joinAsWaiter(app, link, "Corner Kitchen");
            waitForText(waiters, "Lakeside");
            screenshot(waiters, "window-of-a-waiter");
            QVERIFY(!waiters->hasPage(PageId::Team));
            QCOMPARE(staffCommandsOf(waiters), 0);

            trigger(waiters, "signOut");
            recoverPassword(start, recoveryKey);
            signInAs(Owner, NewPassword);
            click(start, "organization-corner-kitchen");
            checkTheChain(windowOf(app, "Corner Kitchen"));
            QCOMPARE(staffCommandsOf(windowOf(app, "Corner Kitchen")), 3);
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
