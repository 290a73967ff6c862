#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class LifecycleTest : public QObject
{
    Q_OBJECT

    static QString outcomeOf(const Caller &owner, const QString &step)
    {
        return supportAgent().postOnce(adminPath(owner, step), withReason()).outcome();
    }

private slots:
    void suspensionShutsMembersOutUntilReactivation()
    {
        const Caller owner = newOwner();
        QCOMPARE(outcomeOf(owner, "/suspension"), "200");
        QCOMPARE(owner.get("/audit-records").outcome(), "403 tenant.context_rejected");
        QCOMPARE(outcomeOf(owner, "/suspension"), "200");
        QCOMPARE(outcomeOf(owner, "/reactivation"), "200");

        const QList<QJsonObject> records = auditRecords(owner, "organization.suspended");
        QCOMPARE(records.size(), 1);
        QCOMPARE(records[0]["reason"], "Ticket 4711");
        QCOMPARE(records[0]["actor"]["name"], supportAgent().identifier);
        QCOMPARE(records[0]["actor"]["isSupport"], true);
        QCOMPARE(platformRecords({{"organizationId", owner.organizationId}}).size(), 2);
    }

    void eachStepNeedsAReasonAndAKey()
    {
        const Caller owner = newOwner();
        for (const QString &step : QStringList{"/suspension", "/reactivation", "/archival"}) {
            const QString path = adminPath(owner, step);
            QCOMPARE(supportAgent().post(path, withReason()).outcome(), "400 foundation.validation_failed");
            QCOMPARE(supportAgent().postOnce(path).outcome(), "400 foundation.validation_failed");
            QCOMPARE(supportAgent().postOnce(path, {{"reasonText", "  "}}).outcome(),
                     "400 foundation.validation_failed");
        }
        QCOMPARE(supportAgent().get(adminPath(owner)).text("status"), "active");
    }

    void aLateRetryDoesNotUndoWhatCameAfterIt()
    {
        const Caller owner = newOwner();
        const auto suspend = [&](const QJsonObject &body) {
            return supportAgent().postOnce(adminPath(owner, "/suspension"), body, "late-retry").outcome();
        };
        QCOMPARE(suspend(withReason()), "200");
        QCOMPARE(outcomeOf(owner, "/reactivation"), "200");
        QCOMPARE(suspend(withReason()), "200");
        QCOMPARE(supportAgent().get(adminPath(owner)).text("status"), "active");
        QCOMPARE(suspend({{"reasonText", "Another"}}), "409 idempotency.key_reused");
    }

    void archivalIsFinalForEveryRole()
    {
        const Caller owner = newOwner();
        QCOMPARE(outcomeOf(owner, "/archival"), "200");
        QCOMPARE(outcomeOf(owner, "/archival"), "409 platform.organization_archived");
        QCOMPARE(platformRecords({{"organizationId", owner.organizationId}, {"outcome", "denied"}}).size(),
                 1);
        QCOMPARE(outcomeOf(owner, "/reactivation"), "409 platform.organization_archived");
        QCOMPARE(outcomeOf(owner, "/suspension"), "409 platform.organization_archived");
        QCOMPARE(outcomeOf(owner, "/subscription/suspension"), "409 platform.organization_archived");
        QCOMPARE(Sql("postgres")
                     .refusalOf("UPDATE organization.organizations SET status = 'active' WHERE id = $1",
                                {owner.organizationId}),
                 "organizations_archived_terminal");
    }

    void anOrganizationCannotChangeItsOwnStatus()
    {
        Sql sql("runtime");
        sql.beginAs(newOwner());
        QCOMPARE(sql.refusalOf("UPDATE organization.organizations SET status = 'suspended'"), "42501");
        QCOMPARE(
            sql.refusalOf(
                "SELECT platform.set_organization_status_as_staff(identity.current_organization_id(), 'suspended', 'x')"),
            "platform_staff_required");
    }

    void reactivationNeedsAnOwnerWhomStaffCanAppoint()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        QCOMPARE(outcomeOf(owner, "/suspension"), "200");
        Sql withoutTriggers("postgres");
        withoutTriggers.runScript("SET session_replication_role = replica");
        withoutTriggers.query(
            "UPDATE identity.memberships SET status = 'ended', ended_at = reference.now() WHERE id = $1",
            {owner.membershipId});

        QCOMPARE(outcomeOf(owner, "/reactivation"), "409 identity.last_administrator_required");
        supportAgent()
            .postOnce(adminPath(owner, "/owners"), withReason({{"membershipId", member.membershipId}}))
            .expect(201);
        QCOMPARE(outcomeOf(owner, "/reactivation"), "200");
        QCOMPARE(auditRecords(member, "organization.reactivated").size(), 1);
    }

    void anUnknownOrHalfMadeOrganizationIsRefused()
    {
        Caller nobody;
        nobody.organizationId = OrganizationId::random().toString();
        QCOMPARE(outcomeOf(nobody, "/suspension"), "404 platform.organization_not_found");
        for (const QString &part : QStringList{"", "/memberships", "/messages", "/audit-records"})
            QCOMPARE(supportAgent().get(adminPath(nobody, part)).outcome(),
                     "404 platform.organization_not_found");

        const Caller owner = newOwner();
        Sql("owner").query("DELETE FROM platform.subscriptions WHERE organization_id = $1",
                           {owner.organizationId});
        QCOMPARE(outcomeOf(owner, "/archival"), "409 platform.organization_not_provisioned");
        QCOMPARE(platformRecords({{"organizationId", owner.organizationId}, {"outcome", "denied"}}).size(),
                 1);
    }
};
ORGDESK_TEST(LifecycleTest)

} // namespace orgdesk::test

#include "LifecycleTest.moc"
