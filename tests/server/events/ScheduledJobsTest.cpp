#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class ScheduledJobsTest : public QObject
{
    Q_OBJECT

    static constexpr std::chrono::hours Day{24};

    // Advances the clock, and waits until that period's jobs have been queued and tried.
    static void letJobsRun(std::chrono::seconds time, const QString &kind)
    {
        Sql database("owner");
        const QString before = database.text("SELECT reference.now()");
        TestServer::shared().advanceClock(time);
        if (!eventually([&] {
                return database.text(
                           "SELECT bool_and(state = 'done' OR last_failure IS NOT NULL) FROM events.jobs WHERE kind = $1 AND tick > $2",
                           {kind, before})
                       == "t";
            }))
            abandonTest("the jobs did not run");
    }

private slots:
    void usageIsMeasuredEachHourAndOneTenantsFailureStopsNoOther()
    {
        const Caller broken = newOwner();
        Caller owner = newOwner();
        addOutlet(owner);
        invite(owner, newEmail()).expect(201);
        Sql database("owner");
        database.runScript(
            "ALTER TABLE platform.usage_figures ADD CONSTRAINT fault CHECK (organization_id <> '"
            + broken.organizationId.toLatin1() + "') NOT VALID");
        letJobsRun(std::chrono::hours(1), "usage");

        signIn(owner);
        const QJsonValue figure = owner.get("/usage").expect(200).list().last();
        QCOMPARE(
            QList({figure["members"].toInt(), figure["outlets"].toInt(), figure["openInvitations"].toInt()}),
            QList({1, 1, 1}));
        QCOMPARE(newStaff().get("/platform-admin/organizations/" + owner.organizationId + "/usage").list(),
                 owner.get("/usage").list());

        const auto stateOfBroken = [&] {
            return database.text(
                "SELECT state FROM events.jobs WHERE kind = 'usage' AND organization_id = $1 AND last_failure IS NOT NULL",
                {broken.organizationId});
        };
        QCOMPARE(stateOfBroken(), "pending");
        database.runScript("ALTER TABLE platform.usage_figures DROP CONSTRAINT fault");
        TestServer::shared().advanceClock(std::chrono::minutes(2));
        QVERIFY(eventually([&] { return stateOfBroken() == "done"; }));
    }

    void anOrganizationThatHasNotBegunIsRemindedOnce()
    {
        const Caller idle = newOwner();
        const Caller busy = newOwner();
        addOutlet(busy);
        invite(busy, newEmail()).expect(201);
        Sql database("owner");
        const auto remindersTo = [&](const Caller &owner) {
            return database.integer(
                "SELECT count(*) FROM identity.security_outbox_messages WHERE purpose = 'onboarding_reminder' AND normalized_value = $1",
                {owner.identifier});
        };

        letJobsRun(Day, "onboarding_reminder");
        QCOMPARE(remindersTo(idle), 0);
        letJobsRun(Day, "onboarding_reminder");
        QCOMPARE(TestServer::shared().takeFromMessage(idle.identifier, "(Corner Kitchen)"), "Corner Kitchen");
        letJobsRun(Day, "onboarding_reminder");
        QCOMPARE(remindersTo(idle), 1);
        QCOMPARE(remindersTo(busy), 0);
    }

    void theCleanUpRemovesDeliveredRowsAndNoOrganization()
    {
        const Caller owner = newOwner();
        Sql database("owner");
        const auto rowsIn = [&](const QByteArray &table) {
            return database.integer("SELECT count(*) FROM " + table + " WHERE organization_id = $1",
                                    {owner.organizationId});
        };
        QVERIFY(eventually([&] { return rowsIn("events.inbox") > 0; }));
        letJobsRun(Day * 40, "clean_up");
        QCOMPARE(rowsIn("events.outbox") + rowsIn("events.inbox"), 0);
        QCOMPARE(database.integer("SELECT count(*) FROM identity.authentication_challenges"), 0);
        QVERIFY(rowsIn("audit.records") > 0);
        QCOMPARE(rowsIn("identity.memberships"), 1);
    }

    void aJobNeedsATenantOrMustSayThatItHasNone()
    {
        QCOMPARE(
            Sql("owner").refusalOf(
                "INSERT INTO events.jobs (kind, is_platform_wide, tick, correlation_id) VALUES ('usage', false, now(), '')"),
            "jobs_tenant_or_platform_chk");
    }
};
ORGDESK_TEST(ScheduledJobsTest)

} // namespace orgdesk::test

#include "ScheduledJobsTest.moc"
