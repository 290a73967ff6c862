// The main job, through the widgets alone, on a data folder that release 0.1.0 made.
#include "tests/e2e/OwnerSteps.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Released.h"
#include "tests/support/gui/Gui.h"

#include <QDir>
#include <QScopeGuard>
#include <QTest>

namespace orgdesk::test {

class UpgradedFolderTest : public QObject
{
    Q_OBJECT

    static inline const QString Staff = QStringLiteral("staff@example.test");

    // 1,246 invented stores, unless ORGDESK_STORE_LIST names a real list of as many, with names in its second
    // column.
    static QString storeList(const QTemporaryDir &folder)
    {
        QFile file(folder.filePath("stores.csv"));
        if (!file.open(QFile::WriteOnly))
            abandonTest(file.errorString());
        file.write("brand,name,locationId,legalName,tz\n");
        for (int number = 1; number <= 1246; ++number)
            file.write(QString("Corner,Street %1,0%1,Holdings %2,America/Chicago\n")
                           .arg(number + 5000)
                           .arg(number % 7)
                           .toUtf8());
        return qEnvironmentVariable("ORGDESK_STORE_LIST", file.fileName());
    }

    static QString storeNameInLine(const QString &path, int line)
    {
        QFile file(path);
        if (!file.open(QFile::ReadOnly))
            abandonTest(file.errorString());
        return QString::fromUtf8(file.readAll()).section(u'\n', line, line).section(u',', 1, 1);
    }

    // The folder has settings for a mail server that does not exist.
    static void stopSendingMail(QWidget *window)
    {
        trigger(window, "mailSettings");
        QWidget *settings = dialog(window, "mailSettings");
        click(settings, "stopSending");
        click(dialog(settings), "submit");
        type(dialog(window, "elevation"), "password", Password);
        submit(dialog(window, "elevation"));
        waitFor("the settings to close", [window] { return !visibleWidget(window, "mailSettings"); });
    }

    static QString whoHasAccess(QWidget *window, const QString &outlet, const QString &total)
    {
        type(window, "search", outlet);
        waitFor(outlet, [&] { return rows(window).size() < 10 && !rows(window).filter(outlet).isEmpty(); });
        selectRow(window, outlet);
        waitForText(find(window, "detail"), total);
        return visibleText(find(window, "detail"));
    }

private slots:
    void aChainIsImportedAndAWaiterReachesOneStoreAndNoOther()
    {
        const QTemporaryDir home;
        QFile::setPermissions(home.path(), QFile::permissions(home.path()) | QFile::ExeOther);
        const QString folder = home.filePath("data");
        layReleasedFolder(folder);
        qputenv("ORGDESK_DATA_DIR", QFile::encodeName(folder));
        const auto restore = qScopeGuard([] { qunsetenv("ORGDESK_DATA_DIR"); });
        const QString stores = storeList(home);
        const QString theirs = storeNameInLine(stores, 2);
        const QString another = storeNameInLine(stores, 1);

        TestApp app;
        app.launch({});
        QWidget *start = topLevel("startWindow");
        click(start, "useThisComputer");
        signInAs(Staff, Password);
        QVERIFY(!takeRecoveryKey(start).isEmpty());
        QCOMPARE(QDir(folder + "/backups").entryList({"*.zip"}).size(), 1);

        OrganizationWindow *chain = createOrganization(app, "Big Chain");
        stopSendingMail(chain);
        importOutlets(chain, stores);
        waitForText(chain, "1,246 outlet");
        OrganizationWindow *waiters = joinAsWaiter(app, inviteWaiter(chain, theirs), "Big Chain");
        waitForText(waiters, "You have a role at 1 outlet.");
        waitForText(waiters, theirs);

        trigger(waiters, "signOut");
        signInAs(Staff, Password);
        chain = windowOf(app, "Big Chain");
        click(chain, "outletsEntry");
        QVERIFY(whoHasAccess(chain, theirs, "2 members").contains("Luis Mora"));
        screenshot(chain, "upgraded-chain");
        QVERIFY(!whoHasAccess(chain, another, "1 member").contains("Luis Mora"));
    }
};
ORGDESK_TEST(UpgradedFolderTest)

} // namespace orgdesk::test

#include "UpgradedFolderTest.moc"
