#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class AuditTrailTest : public QObject
{
    Q_OBJECT

    QStringList actions(const QueryValues &filter) const
    {
        QStringList found;
        for (const QJsonObject &record : m_owner.all("/audit-records", filter))
            found << record["action"].toString();
        return found;
    }

    Caller m_owner;
    Caller m_cashier;
    QString m_outlet;

private slots:
    void initTestCase()
    {
        m_owner = newOwner();
        m_owner.patch("/account", {{"displayName", "Ana Ruiz"}}).expect(200);
        m_outlet = addOutlet(m_owner, {{"name", "Harbour"}});
        m_cashier = hire(m_owner);
        m_owner.patch("/organization", {{"name", "Harbour Kitchen"}}).expect(200);
        m_cashier.patch("/organization", {{"name", "Mine"}}).expect(403);
    }

    void recordsComeNewestFirstWithNamesAndBothValues()
    {
        const QList<QJsonObject> records = m_owner.all("/audit-records", {{"limit", "2"}});
        QCOMPARE(records.last()["action"], "organization.provisioned");
        QCOMPARE(records[0]["outcome"], "denied");
        QCOMPARE(records[0]["actor"]["name"], m_cashier.identifier);
        QCOMPARE(records[1]["actor"]["name"], "Ana Ruiz");
        QCOMPARE(changeOf(records[1], "organization.name").value("before"), "Corner Kitchen");
        QCOMPARE(changeOf(records[1], "organization.name").value("after"), "Harbour Kitchen");
    }

    void theyFilterByPersonActionTargetOutcomeAndDate()
    {
        QCOMPARE(actions({{"actorId", m_cashier.membershipId}}).size(), 2);
        QCOMPARE(actions({{"actorId", m_cashier.identityId()}, {"outcome", "success"}}),
                 QStringList{"identity.invitation.accepted"});
        QCOMPARE(actions({{"action", "organization.provisioned,identity.invitation.created"}}).size(), 2);
        QCOMPARE(actions({{"targetId", m_outlet}}).size(), 1);
        QCOMPARE(actions({{"targetKind", "organization.outlet"}}), actions({{"targetId", m_outlet}}));

        const QString first = m_owner.all("/audit-records").last()["occurredAt"].toString();
        const QDate day = QDateTime::fromString(first, Qt::ISODateWithMs).toUTC().date();
        QVERIFY(actions({{"from", day.toString(Qt::ISODate)}, {"to", day.toString(Qt::ISODate)}})
                    .contains("organization.provisioned"));
        QCOMPARE(actions({{"to", day.addDays(-1).toString(Qt::ISODate)}}), QStringList());
        QCOMPARE(actions({{"from", "2999-01-01T00:00:00+02:00"}}), QStringList());
        QCOMPARE(m_owner.get("/audit-records", {{"from", "2025-02-30"}}).outcome(),
                 "400 foundation.validation_failed");
    }

    void aMembersActivityHoldsWhatHappenedToTheirRoles()
    {
        const Caller member = hire(m_owner);
        const QString assignment =
            m_owner
                .post("/memberships/" + member.membershipId + "/role-assignments",
                      {{"roleId", roleId(m_owner, "manager")}, {"scope", scopeAt("outlet", m_outlet)}})
                .expect(201)
                .text("roleAssignmentId");
        QVERIFY(m_owner.remove("/role-assignments/" + assignment).status < 300);

        const QList<QJsonObject> records =
            m_owner.all("/audit-records", {{"involving", member.membershipId}});
        QCOMPARE(records.size(), 3);
        QCOMPARE(records[0]["action"], "identity.role_assignment.revoked");
        QCOMPARE(records[0]["subject"]["name"], member.identifier);
        QCOMPARE(changeOf(records[0], "role_assignment.role_code").value("beforeName"), "Manager");
        QCOMPARE(changeOf(records[0], "role_assignment.scope").value("beforeName"), "Harbour");
    }

    void theFiltersFindPlacesAndPastMembersOfTheOrganizationOnly()
    {
        const Caller leaver = hire(m_owner);
        m_owner.post("/memberships/" + leaver.membershipId + "/termination").expect(200);
        const auto first = [](const Caller &owner, const QueryValues &query) {
            return owner.get("/audit-subjects", query).expect(200).list().at(0)["id"].toString();
        };
        QCOMPARE(first(m_owner, {{"q", leaver.identifier}, {"kind", "identity.membership"}}),
                 leaver.membershipId);
        QCOMPARE(first(m_owner, {{"q", "HARB"}}), m_outlet);
        QCOMPARE(first(m_owner, {{"q", "HARB"}, {"kind", "identity.membership"}}), "");
        QCOMPARE(first(newOwner(), {{"q", "HARB"}}), "");
    }

    void onlyAnOwnerReadsThemAndOnlyTheirOwn()
    {
        QCOMPARE(m_cashier.get("/audit-records").outcome(), "403 organization.action_forbidden");
        const Caller stranger = newOwner();
        QCOMPARE(stranger.all("/audit-records", {{"involving", m_outlet}}).size(), 0);

        Sql sql("runtime");
        sql.beginAs(stranger);
        QVERIFY(sql.query("SELECT audit.describe_record($1)",
                          {m_owner.all("/audit-records").at(0)["auditRecordId"].toString()})
                    .one()
                    .isNull());
        QCOMPARE(sql.integer("SELECT count(*) FROM audit.records_for_staff"), 0);
    }

    void aRefusedAttemptOnAForeignIdDoesNotRevealItsName()
    {
        const QString foreign = addOutlet(newOwner(), {{"name", "Secret Annex"}});
        m_cashier.post("/outlets/" + foreign + "/deactivation").expect(403);
        const QList<QJsonObject> records = m_owner.all("/audit-records", {{"targetId", foreign}});
        QCOMPARE(records.size(), 1);
        QVERIFY(records[0]["target"]["name"].isNull());
    }

    void noRoleChangesOrRemovesARecord()
    {
        Sql runtime("runtime");
        runtime.beginAs(m_owner);
        Sql worker("worker");
        Sql owner("owner");
        for (const QByteArray table : {"audit.records", "audit.platform_records"}) {
            for (const QByteArray &change : QByteArrayList{"UPDATE " + table + " SET action = 'x'",
                                                           "DELETE FROM " + table, "TRUNCATE " + table}) {
                QCOMPARE(runtime.refusalOf(change), "42501");
                QCOMPARE(worker.refusalOf(change), "42501");
                if (!change.startsWith("TRUNCATE"))
                    QCOMPARE(owner.refusalOf(change), "audit_append_only");
            }
        }
        QCOMPARE(runtime.refusalOf("SELECT audit.record_staff_action('x', NULL, 'x', NULL, '[]', NULL)"),
                 "42501");
    }
};
ORGDESK_TEST(AuditTrailTest)

} // namespace orgdesk::test

#include "AuditTrailTest.moc"
