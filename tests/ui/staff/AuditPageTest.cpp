#include "models/audit/AuditSentence.h"
#include "tests/support/SupportFixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QTreeView>

namespace orgdesk::test {

class AuditPageTest : public QObject
{
    Q_OBJECT

    static AuditRecord recordOf(const QString &action, const QList<AuditRecord::Change> &changes = {})
    {
        AuditRecord record;
        record.action = action;
        record.actorId = IdentityId::random();
        record.actorName = "Ana";
        record.targetName = "Harbour";
        record.changes = changes;
        return record;
    }

    // An action is a quoted dotted name of one of the modules that ends in a past participle. C++ can name
    // only a declared one, but SQL spells it.
    static QSet<QString> actionsInTheServersSource()
    {
        static const QRegularExpression action(
            "[\"']((?:organization|identity|platform|events)\\.[a-z_.]+(?:ed|[._](?:re)?set))[\"']");
        QSet<QString> actions;
        QDirIterator files(sourcePath("api"), {"*Actions.h", "*.sql"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            if (!file.open(QIODevice::ReadOnly))
                abandonTest("cannot read " + file.fileName());
            for (const QRegularExpressionMatch &match : action.globalMatch(QString::fromUtf8(file.readAll())))
                actions.insert(match.captured(1));
        }
        return actions;
    }

private slots:
    void everyActionOfTheServerHasASentence()
    {
        QSet<QString> unworded = actionsInTheServersSource();
        QVERIFY(unworded.size() > 70);
        unworded.removeIf([](const QString &name) { return AuditAction::find(name) != nullptr; });
        QCOMPARE(unworded.values(), QStringList());
    }

    // The server puts these actions' names together, so the source does not show them.
    void soHasEveryActionOnTheCatalogue()
    {
        const QString code = unique("stock.count");
        for (const QString &kind : QStringList{"permissions", "capabilities", "limits"}) {
            const QString path = "/platform-admin/" + kind;
            supportAgent().postOnce(path, {{"code", code}, {"name", code}}).expect(201);
            if (kind != "permissions")
                supportAgent().postOnce(path + u'/' + code + "/deprecation").expect(204);
        }
        QStringList sentences;
        for (const QJsonObject &record : platformRecords({}))
            sentences << AuditSentence(AuditRecord::fromJson(record)).text();
        QCOMPARE(sentences.filter(code).size(), 5);
    }

    void severalRolesAreNamedInTheAppsOwnWords()
    {
        const auto invitedAs = [](const QString &serversNames) {
            const AuditRecord::Change roles{
                "invitation.role_codes", {}, {QJsonArray{"bar", "lead"}, serversNames}};
            return AuditSentence(recordOf("identity.invitation.created", {roles})).text();
        };
        QCOMPARE(invitedAs("(in English), Lead"), "Ana invited Harbour as Bar and Lead.");
        QCOMPARE(invitedAs("Bar, Lead, nights"), "Ana invited Harbour as Bar, Lead, nights.");
    }

    void namesStayAsTheyWereTyped()
    {
        AuditRecord record = recordOf("organization.outlet.updated",
                                      {{"organization.outlet.name", {"1.0", {}}, {"active", {}}}});
        record.actorName = "100%2 <b>Ana</b>";
        QCOMPARE(AuditSentence(record).text(), "100%2 <b>Ana</b> changed the outlet Harbour.");
        QCOMPARE(AuditSentence(record).summary(), "Name: 1.0 → active");
    }

    void anActionsWordingFollowsItsChanges()
    {
        const QString action = "organization.outlet.legal_entity_assigned";
        QCOMPARE(AuditSentence(recordOf(action, {{"organization.outlet.legal_entity_id",
                                                  {},
                                                  {AnyId::random().toJson(), "Acme"}}}))
                     .text(),
                 "Ana assigned Harbour to the legal entity Acme.");
        QCOMPARE(
            AuditSentence(recordOf(action, {{"organization.outlet.valid_until", {}, {"2031-03-01", {}}}}))
                .text(),
            "Ana changed when Harbour leaves its legal entity.");
    }

    void theDemoChainsTrailReadsWithoutAnIdOrACode()
    {
        const QJsonObject demo =
            QJsonDocument::fromJson(TestServer::shared().command({"demo"}).toUtf8()).object();
        static const QRegularExpression raw(
            "[0-9a-f]{8}-[0-9a-f]{4}|[a-z]_[a-z]|\\(unknown\\)|newer version|: $");
        const QList<QJsonObject> records = supportAgent().all(
            "/platform-admin/organizations/" + demo["organizationId"].toString() + "/audit-records");
        QVERIFY(records.size() > 100);
        for (const QJsonObject &json : records) {
            const AuditSentence sentence(AuditRecord::fromJson(json));
            QStringList texts{sentence.text(), sentence.reason()};
            for (const AuditValues::ReadableChange &change : sentence.changes())
                texts << (change.label == "Code" ? QString() : change.inOneLine());
            QCOMPARE(texts.filter(raw), QStringList());
        }
    }

    void anOwnerReadsSentencesAndFiltersThem()
    {
        const Caller owner = newOwner();
        owner.patch("/account", {{"displayName", "Ana Ruiz"}}).expect(200);
        const QString unit = addBusinessUnit(owner);
        const QString outlet = addOutlet(owner, {{"name", "Harbour"}, {"businessUnitId", unit}});
        const Caller waiter = hire(owner, "waiter", scopeAt("outlet", outlet));
        waiter.patch("/account", {{"displayName", "Luis Mora"}}).expect(200);
        owner
            .post("/memberships/" + waiter.membershipId + "/role-assignments",
                  {{"roleId", roleId(owner, "bar")}, {"scope", scopeAt("outlet", outlet)}})
            .expect(201);
        waiter.post("/outlets/" + outlet + "/deactivation").expect(403);

        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Audit);
        const QAbstractItemModelTester tester(find<QTreeView>(window, "table")->model());
        waitForRow(window, "Ana Ruiz gave Luis Mora the role Bar.");
        waitForRow(window, "Luis Mora accepted an invitation and joined as Waiter.");
        screenshot(window, "audit");

        owner.patch("/outlets/" + outlet, {{"name", "Harbour Front"}}).expect(200);
        selectRow(window, "Ana Ruiz changed the outlet Harbour Front.");
        waitForText(find(window, "detail"), "Harbour\n→ Harbour Front");
        screenshot(window, "audit-change");

        const auto shows = [&](qsizetype count) {
            waitFor(QString("%1 rows").arg(count), [&] { return rows(window).size() == count; });
        };
        choose(window, "actorId", "Luis");
        shows(2);
        choose(window, "outcome", "Refused");
        shows(1);
        QVERIFY(rows(window)[0].contains("Luis Mora was refused: Close an outlet (Harbour Front)."));
        click(window, "clearFilters");
        choose(window, "involving", "Harbour");
        choose(window, "action", "Open an outlet");
        shows(1);
        QVERIFY(rows(window)[0].contains("opened the outlet"));

        const auto day = [](int days) {
            return Choice{QDate::currentDate().addDays(days).toString(Qt::ISODate)};
        };
        window->go({.page = PageId::Audit, .filters = {{"from", day(2)}}});
        waitForText(window, "Nothing matches");
        window->go({.page = PageId::Audit, .filters = {{"from", day(-1)}, {"to", day(0)}}});
        waitForRow(window, "changed the outlet");
    }

    void aMemberAndAnOutletShowTheirOwnActivity()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Airport"}});
        addOutlet(owner, {{"name", "Station"}});
        const Caller cashier = hire(owner);
        owner.post("/memberships/" + cashier.membershipId + "/suspension").expect(200);

        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Team);
        selectRow(window, cashier.identifier);
        waitForText(find(window, "activity"), "suspended " + cashier.identifier);
        screenshot(window, "member-activity");

        window->go({PageId::Outlets});
        selectRow(window, "Airport");
        waitForText(find(window, "activity"), "opened the outlet Airport.");
        QVERIFY(!visibleText(find(window, "activity")).contains("Station"));
        find<QAbstractButton>(window, "showAllActivity")->click();
        waitForRow(window, "opened the outlet Airport.");
        QCOMPARE(rows(window).size(), 1);
        QVERIFY(!app.open(hire(owner))->hasPage(PageId::Audit));
    }
};
ORGDESK_TEST(AuditPageTest)

} // namespace orgdesk::test

#include "AuditPageTest.moc"
