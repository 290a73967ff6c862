#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class AuditChainTest : public QObject
{
    Q_OBJECT

    static bool isAllChained()
    {
        return eventually(
            [] { return Sql("owner").integer("SELECT count(*) FROM audit.unchained_records") == 0; });
    }

    // As someone who has the whole database, but not the server's key.
    static void tamper(const QString &script)
    {
        Sql("postgres").runScript("SET session_replication_role = replica; " + script.toUtf8());
    }

    static QString verdictOn(const QString &chain)
    {
        const CommandResult result = TestServer::shared().run({"audit", "verify"});
        const QString line = result.output.split(u'\n').filter(chain).value(0);
        if (!line.isEmpty() && !line.contains("warning") && result.exitCode != 1)
            abandonTest("a broken chain must exit with 1");
        return line.section(": ", 1);
    }

    static Caller ownerWithFourRecords()
    {
        Caller owner = newOwner();
        for (const char *name : {"Two", "Three", "Four"})
            owner.patch("/organization", {{"name", name}}).expect(200);
        if (!isAllChained())
            abandonTest("the worker did not chain the records");
        return owner;
    }

private slots:
    void anUntouchedTrailVerifiesAcrossBatchesAndLateCommits()
    {
        const Caller owner = newOwner();
        const char *record =
            "SELECT audit.record('organization.profile.updated', 'organization.organization', NULL)";
        Sql slow("runtime");
        slow.beginAs(owner);
        slow.query(record);

        Sql bulk("runtime");
        bulk.beginAs(owner);
        bulk.query(QByteArray(record) + " FROM generate_series(1, 1500)");
        bulk.commit();
        QVERIFY(isAllChained());
        slow.commit();
        QVERIFY(isAllChained());

        QCOMPARE(Sql("owner").integer("SELECT length FROM audit.chain_heads WHERE chain_id = $1",
                                      {owner.organizationId}),
                 1502);
        const CommandResult result = TestServer::shared().run({"audit", "verify"});
        QVERIFY2(result.output.contains("broken: 0") && result.exitCode == 0,
                 qPrintable(result.output + result.errors));
    }

    void theFirstAlteredOrMissingRecordIsNamed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("verdict");
        const QString dropThird = "DELETE FROM audit.records WHERE id = '{3}'; ";
        const QString dropLast =
            "DELETE FROM audit.records WHERE id = '{4}'; DELETE FROM audit.chain_links WHERE record_id = '{4}'; ";
        QTest::newRow("changes") << "UPDATE audit.records SET changes = '[]' WHERE id IN ('{2}', '{4}')"
                                 << "record 2 ({2}) was altered";
        QTest::newRow("time")
            << "UPDATE audit.records SET occurred_at = occurred_at + '1 microsecond' WHERE id = '{3}'"
            << "record 3 ({3}) was altered";
        QTest::newRow("actor") << "UPDATE audit.records SET actor_identity_id = NULL WHERE id = '{1}'"
                               << "record 1 ({1}) was altered";
        QTest::newRow("record") << dropThird << "record 3 ({3}) is missing";
        QTest::newRow("record and link")
            << dropThird + "DELETE FROM audit.chain_links WHERE record_id = '{3}'"
            << "record 3 is missing, after {2}";
        QTest::newRow("gap closed")
            << dropThird
                   + "DELETE FROM audit.chain_links WHERE record_id = '{3}'; UPDATE audit.chain_links SET number = 3 WHERE record_id = '{4}'"
            << "record 3 ({4}) was altered";
        QTest::newRow("tail") << dropLast << "record 4 is missing, after {3}";
        QTest::newRow("tail and head")
            << dropLast + "UPDATE audit.chain_heads SET length = 3 WHERE chain_id = '{0}'"
            << "its end is not sealed";
        QTest::newRow("everything")
            << "DELETE FROM audit.records WHERE organization_id = '{0}'; DELETE FROM audit.chain_links WHERE chain_id = '{0}'; "
               "DELETE FROM audit.chain_heads WHERE chain_id = '{0}'"
            << "every record is missing";
        QTest::newRow("inserted")
            << "INSERT INTO audit.records (organization_id, action, outcome, target_kind) VALUES ('{0}', 'forged', 'success', 'x')"
            << "is outside the chain; it reads forged";
    }

    void theFirstAlteredOrMissingRecordIsNamed()
    {
        QFETCH(QString, script);
        QFETCH(QString, verdict);
        const Caller owner = ownerWithFourRecords();
        QStringList ids{owner.organizationId};
        for (const QJsonObject &record : owner.all("/audit-records"))
            ids.insert(1, record["auditRecordId"].toString());
        for (int number = 0; number < ids.size(); ++number) {
            script.replace(QString("{%1}").arg(number), ids[number]);
            verdict.replace(QString("{%1}").arg(number), ids[number]);
        }

        tamper(script);
        const QString found = verdictOn(owner.organizationId);
        QVERIFY2(found.contains(verdict), qPrintable(found));
    }

    void oldRecordsThatAreChainedAnewAreWarnedOf()
    {
        const Caller owner = ownerWithFourRecords();
        tamper(
            QString(
                "UPDATE audit.records SET occurred_at = occurred_at - interval '2 days' WHERE organization_id = '%1'; "
                "DELETE FROM audit.chain_links WHERE chain_id = '%1'; "
                "DELETE FROM audit.chain_heads WHERE chain_id = '%1'; "
                "INSERT INTO audit.unchained_records SELECT organization_id, position, id FROM audit.records "
                "WHERE organization_id = '%1'")
                .arg(owner.organizationId));
        QVERIFY(isAllChained());
        QVERIFY(verdictOn(owner.organizationId).startsWith("warning: record 1"));

        tamper(
            QString(
                "UPDATE audit.chain_links SET linked_at = linked_at - interval '2 days' WHERE chain_id = '%1'")
                .arg(owner.organizationId));
        QVERIFY(verdictOn(owner.organizationId).contains("was altered"));
    }

    void thePlatformLogHasAChainOfItsOwn()
    {
        const Caller staff = newStaff();
        QVERIFY(isAllChained());
        QCOMPARE(verdictOn("Platform log"), "");
        tamper(QString("UPDATE audit.platform_records SET reason = 'x' WHERE target_id = '%1'")
                   .arg(staff.identityId()));
        QVERIFY(verdictOn("Platform log").contains("was altered; it now reads platform.staff.added"));
    }

    void theWorkerDoesNotSealOverAForgedHeadAndGoesOnWithOthers()
    {
        const Caller victim = ownerWithFourRecords();
        tamper(QString("UPDATE audit.chain_heads SET length = 9 WHERE chain_id = '%1'")
                   .arg(victim.organizationId));
        victim.patch("/organization", {{"name", "Five"}}).expect(200);
        const Caller other = newOwner();

        Sql sql("owner");
        const char *waiting = "SELECT count(*) FROM audit.unchained_records WHERE chain_id = $1";
        QVERIFY(eventually([&] { return sql.integer(waiting, {other.organizationId}) == 0; }));
        QVERIFY(eventually([] { return TestServer::shared().log().contains("audit.chain_stalled"); }));
        QCOMPARE(sql.integer(waiting, {victim.organizationId}), 1);
    }
};
ORGDESK_TEST(AuditChainTest)

} // namespace orgdesk::test

#include "AuditChainTest.moc"
