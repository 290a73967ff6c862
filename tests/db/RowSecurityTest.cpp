#include "tests/support/DemoChain.h"
#include "tests/support/Snapshot.h"

#include <QTest>

namespace orgdesk::test {

class RowSecurityTest : public QObject
{
    Q_OBJECT

    std::optional<DemoChain> m_mine;
    std::optional<DemoChain> m_theirs;

    // The tenant tables and views in which the connection can see a row of that organization.
    static QStringList showing(Sql &sql, const QString &organizationId)
    {
        Sql catalogue("owner");
        QMap<QString, QString> relations = tenantTables(catalogue);
        for (
            const server::Row &view : catalogue.query(
                "SELECT attrelid::regclass FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE relkind = 'v' AND attname = 'organization_id'"))
            relations.insert(view.text(), "organization_id");
        QStringList found;
        for (const auto &[relation, column] : relations.asKeyValueRange()) {
            const QByteArray count =
                QString("SELECT count(*) FROM %1 WHERE %2 = $1").arg(relation, column).toUtf8();
            if (sql.refusalOf(count, {organizationId}) != "42501" && sql.integer(count, {organizationId}) > 0)
                found.append(relation);
        }
        return found;
    }

    // Tries to change, remove and copy that organization's rows in every table; answers where that worked.
    static QStringList writable(Sql &sql, const QString &organizationId)
    {
        Sql owner("owner");
        const QMap<QString, QString> tables = tenantTables(owner);
        QStringList written;
        const auto attempt = [&](const QString &statement, const server::Parameters &parameters) {
            sql.runScript("SAVEPOINT write");
            try {
                if (sql.query(statement.toUtf8(), parameters).affected() > 0)
                    written.append(statement);
            } catch (const server::DatabaseError &error) {
                // A duplicate key means that row security let the copy through.
                if (error.state == "23505" || error.state == "23P01"
                    || (error.state.startsWith("42") && error.state != "42501"))
                    written.append(statement + ": " + QString::fromUtf8(error.what()));
            }
            sql.runScript("ROLLBACK TO SAVEPOINT write");
        };
        for (const auto &[table, tenant] : tables.asKeyValueRange()) {
            const auto granted = [&, name = table](const char *right) {
                return owner.text(
                    "SELECT string_agg(quote_ident(attname), ',') FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 "
                    "AND attgenerated = '' AND attidentity = '' AND has_column_privilege('orgdesk_runtime', attrelid, attnum, $2)",
                    {name, right});
            };
            attempt(QString("DELETE FROM %1 WHERE %2 = $1").arg(table, tenant), {organizationId});
            if (const QString column = granted("UPDATE").section(',', 0, 0); !column.isEmpty())
                attempt(QString("UPDATE %1 SET %3 = %3 WHERE %2 = $1").arg(table, tenant, column),
                        {organizationId});
            const auto row = owner
                                 .query(QString("SELECT to_json(t) FROM %1 t WHERE %2 = $1 LIMIT 1")
                                            .arg(table, tenant)
                                            .toUtf8(),
                                        {organizationId})
                                 .first();
            if (const QString columns = granted("INSERT"); row && !columns.isEmpty())
                attempt(QString("INSERT INTO %1 (%2) SELECT %2 FROM json_populate_record(NULL::%1, $1)")
                            .arg(table, columns),
                        {row->json()});
        }
        return written;
    }

private slots:
    void initTestCase()
    {
        m_mine.emplace();
        m_theirs.emplace();
    }

    void everyTenantTableForcesRowSecurity()
    {
        Sql owner("owner");
        const QStringList tables = tenantTables(owner).keys();
        QVERIFY(tables.size() > 20);
        QCOMPARE(
            owner.text(
                "SELECT string_agg(oid::regclass::text, ' ') FROM pg_class WHERE oid = ANY ($1::regclass[]) AND NOT (relrowsecurity AND relforcerowsecurity)",
                {tables}),
            QString());
    }

    void withoutATenantTheRuntimeRoleReadsAndWritesNothing()
    {
        Sql runtime("runtime");
        runtime.beginAs(m_mine->owner);
        QVERIFY(showing(runtime, m_mine->owner.organizationId).size() > 15);
        runtime.commit();

        // The same connection, as a pool would hand it on.
        runtime.runScript("BEGIN");
        QCOMPARE(showing(runtime, m_mine->owner.organizationId), QStringList());
        QCOMPARE(writable(runtime, m_mine->owner.organizationId), QStringList());
    }

    void insideOneTenantItReadsAndWritesNothingOfAnother()
    {
        Sql runtime("runtime");
        runtime.beginAs(m_mine->owner);
        QVERIFY(writable(runtime, m_mine->owner.organizationId).size() > 5);
        QCOMPARE(showing(runtime, m_theirs->owner.organizationId), QStringList());
        QCOMPARE(writable(runtime, m_theirs->owner.organizationId), QStringList());
    }

    void namingATenantIsNotEnough()
    {
        Caller impostor = m_mine->owner;
        impostor.organizationId = m_theirs->owner.organizationId;
        Sql runtime("runtime");
        for (const QString &membership : {m_mine->owner.membershipId, m_theirs->owner.membershipId}) {
            impostor.membershipId = membership;
            runtime.beginAs(impostor);
            QCOMPARE(showing(runtime, impostor.organizationId), QStringList());
        }
    }

    void theWorkerSeesOnlyTheTenantOfItsJob()
    {
        Sql worker("worker");
        worker.runScript("BEGIN");
        QCOMPARE(showing(worker, m_mine->owner.organizationId), QStringList());
        worker.query("SELECT identity.set_tenant($1, NULL)", {m_mine->owner.organizationId});
        QVERIFY(showing(worker, m_mine->owner.organizationId).contains("organization.organizations"));
        QCOMPARE(showing(worker, m_theirs->owner.organizationId), QStringList());
    }

    void theseChecksNoticeAPolicyThatIsGone()
    {
        Sql superuser("postgres");
        superuser.runScript(
            "BEGIN; ALTER POLICY runtime_in_tenant ON organization.brands USING (true); SET LOCAL ROLE orgdesk_runtime");
        QVERIFY(superuser.integer("SELECT count(*) FROM organization.brands") > 0);
        superuser.runScript("COMMIT");
        Sql runtime("runtime");
        runtime.beginAs(m_mine->owner);
        const QStringList leaks = showing(runtime, m_theirs->owner.organizationId);
        const QString writes = writable(runtime, m_theirs->owner.organizationId).join('\n');
        runtime.rollBack();
        superuser.runScript(
            "ALTER POLICY runtime_in_tenant ON organization.brands USING (organization_id = (SELECT identity.verified_organization_id()))");
        QVERIFY(leaks.contains("organization.brands"));
        QVERIFY(writes.contains("organization.brands"));
    }

    void theServingRolesOwnNothingAndDefinerFunctionsAreFenced()
    {
        Sql owner("owner");
        QCOMPARE(
            owner.integer(
                "SELECT count(*) FROM pg_shdepend WHERE deptype = 'o' AND refobjid IN ('orgdesk_runtime'::regrole, 'orgdesk_worker'::regrole)"),
            0);
        QCOMPARE(
            owner.text(
                "SELECT string_agg(proname, ' ') FROM pg_proc WHERE proowner = 'orgdesk_owner'::regrole AND (has_function_privilege('public', oid, 'EXECUTE') "
                "OR (prosecdef AND 'search_path=pg_catalog, pg_temp' <> ALL (coalesce(proconfig, '{}'))))"),
            QString());
        QCOMPARE(Sql("runtime").refusalOf("UPDATE reference.clock SET shift = '1 day'"), "42501");
    }

    void everyZoneNameWorksWhateverPostgresCallsIt()
    {
        Sql runtime("runtime");
        QVERIFY(runtime.integer("SELECT count(now() AT TIME ZONE database_name) FROM reference.time_zones")
                > 550);
        QCOMPARE(
            runtime.text(
                "SELECT (timestamptz '2030-01-01 02:00Z' AT TIME ZONE database_name)::text FROM reference.time_zones WHERE name = 'America/Buenos_Aires'"),
            "2029-12-31 23:00:00");
    }
};
ORGDESK_TEST(RowSecurityTest)

} // namespace orgdesk::test

#include "RowSecurityTest.moc"
