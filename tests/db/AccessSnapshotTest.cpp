// Every policy and grant, against access.txt, so that a change of access always shows in review.
#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QFile>
#include <QTest>

namespace orgdesk::test {

class AccessSnapshotTest : public QObject
{
    Q_OBJECT

    // Any function that is no definer may be called by both roles, and gives nothing away. The aliases with
    // which PostgreSQL prints a policy are only noise.
    static constexpr auto Catalogue = R"sql(
        WITH relation AS (SELECT * FROM pg_class WHERE relowner = 'orgdesk_owner'::regrole AND relkind IN ('r', 'v', 'S')),
        granted (object, grantee, privilege) AS (
            SELECT oid::regclass::text, a.grantee, a.privilege_type FROM relation, aclexplode(relacl) a
            UNION ALL
            SELECT attrelid::regclass::text, a.grantee, format('%s(%s)', a.privilege_type, attname)
            FROM pg_attribute JOIN relation ON oid = attrelid, aclexplode(attacl) a
            UNION ALL
            SELECT oid::regproc::text || '()', a.grantee, a.privilege_type
            FROM pg_proc, aclexplode(coalesce(proacl, acldefault('f', proowner))) a
            WHERE proowner = 'orgdesk_owner'::regrole AND prosecdef)
        SELECT format('%s: %s may %s', object, grantee::regrole, string_agg(privilege, ' ' ORDER BY privilege COLLATE "C"))
        FROM granted WHERE grantee <> 'orgdesk_owner'::regrole GROUP BY object, grantee
        UNION ALL
        SELECT format('%s: row security is %s', oid::regclass,
                      CASE WHEN NOT relrowsecurity THEN 'off' WHEN relforcerowsecurity THEN 'forced' ELSE 'on' END)
        FROM relation WHERE relkind = 'r'
        UNION ALL
        SELECT format('%s: view with options %s', oid::regclass, coalesce(reloptions, '{}')) FROM relation WHERE relkind = 'v'
        UNION ALL
        SELECT format('%s.%s: %s policy %s for %s to %s ', schemaname, tablename, lower(permissive), policyname, cmd, roles)
               || regexp_replace(concat('using ' || qual, ' check ' || with_check), ' AS [a-z_]+', '', 'g')
        FROM pg_policies)sql";

    static QString onlyIn(const QStringList &these, const QStringList &those, const QString &mark)
    {
        QString found;
        for (const QString &line : these)
            found += those.contains(line) ? QString() : mark + line + u'\n';
        return found;
    }

private slots:
    void policiesAndGrantsAreAsReviewed()
    {
        Sql owner("owner");
        owner.runScript("SET search_path = pg_catalog");
        QStringList lines;
        for (const server::Row &row : owner.query(Catalogue))
            lines.append(row.text().simplified());
        lines.sort();

        QFile file(sourcePath("tests/db/access.txt"));
        if (qEnvironmentVariableIsSet("ORGDESK_RECORD_ACCESS") && file.open(QFile::WriteOnly)) {
            file.write(lines.join(u'\n').toUtf8() + '\n');
            file.close();
        }
        QVERIFY(file.open(QFile::ReadOnly));
        const QStringList reviewed = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
        const QString differences = onlyIn(lines, reviewed, "+ ") + onlyIn(reviewed, lines, "- ");
        QVERIFY2(differences.isEmpty(),
                 qPrintable("If this is meant, run again with ORGDESK_RECORD_ACCESS=1:\n" + differences));
    }

    void onlyAnOwnersSqlReadsKeysAndWebhooks()
    {
        const Caller owner = newOwner();
        const Caller manager = hire(owner, addAreaManagerRole(owner));
        elevate(owner);
        owner.post("/api-keys", {{"name", "Till"}, {"permissionCodes", QJsonArray{"identity.team.manage"}}})
            .expect(201);
        owner
            .post("/webhooks",
                  {{"url", "https://hooks.example.test/"}, {"eventTypes", QJsonArray{"platform.plan"}}})
            .expect(201);
        const auto seenBy = [](const Caller &member) {
            Sql runtime("runtime");
            runtime.beginAs(member);
            return runtime.integer(
                "SELECT (SELECT count(id) FROM identity.api_keys) + (SELECT count(id) FROM events.webhooks)");
        };
        QCOMPARE(seenBy(owner), 2);
        QCOMPARE(seenBy(manager), 0);
    }
};
ORGDESK_TEST(AccessSnapshotTest)

} // namespace orgdesk::test

#include "AccessSnapshotTest.moc"
