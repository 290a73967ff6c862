#include "api/contract/Id.h"
#include "tests/support/SupportFixtures.h"

#include <QScopeGuard>
#include <QTest>

namespace orgdesk::test {

class ImpersonationTest : public QObject
{
    Q_OBJECT

    static QString visitIdOf(const Caller &visitor)
    {
        return visitor.get("/session/context")
            .expect(200)
            .data()
            .value("impersonation")["impersonationId"]
            .toString();
    }

    static HttpReply addBrandAs(const Caller &visitor)
    {
        return visitor.post("/brands", {{"code", unique("b")}, {"name", "Brand"}});
    }

private slots:
    void aVisitReadsWhatTheMemberReadsAndWritesNothing()
    {
        const Caller owner = newOwner();
        const Caller visitor = visitAs(owner);
        QCOMPARE(visitor.get("/memberships").outcome(), "200");
        QCOMPARE(addBrandAs(visitor).outcome(), "403 platform.impersonation_restricted");
        QCOMPARE(visitAs(hire(owner)).get("/memberships").outcome(), "403 identity.action_forbidden");
    }

    void theOwnerSeesEachVisitAndEveryRecordNamesBothPeople()
    {
        const Caller owner = newOwner();
        QCOMPARE(addBrandAs(visitAs(owner, {{"mayWrite", true}})).outcome(), "201");

        const QList<QJsonObject> records = owner.all("/audit-records", {{"bySupport", "true"}});
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0]["actor"]["name"], supportAgent().identifier);
        QCOMPARE(records[0]["onBehalfOf"]["name"], owner.identifier);
        QCOMPARE(records[1]["action"], "platform.impersonation.started");
        QCOMPARE(records[1]["actor"]["name"], supportAgent().identifier);
        QCOMPARE(records[1]["target"]["name"], owner.identifier);
        QCOMPARE(records[1]["reason"], "Ticket 4711");
    }

    void itIsBoundToOneOrganization()
    {
        const Caller owner = newOwner();
        Caller visitor = visitAs(owner);
        visitor.organizationId = foundOrganization(owner).organizationId;
        QCOMPARE(visitor.get("/memberships").status, 403);
        QCOMPARE(visitor.get("/organizations").status, 403);
        visitor.organizationId.clear();
        QCOMPARE(
            visitor.get("/session/context").data().value("organizationContext")["selectedOrganizationId"],
            owner.organizationId);
    }

    void itCannotElevateTouchCredentialsOrActAsStaff()
    {
        const Caller staffOwner = newOwner(TestServer::shared(), "unlimited");
        const Caller member = hire(staffOwner);
        elevate(staffOwner);
        const Caller visitor = visitAs(staffOwner, {{"mayWrite", true}});

        QCOMPARE(visitor.post("/session/elevations", {{"password", Password}}).outcome(),
                 "403 platform.impersonation_restricted");
        QCOMPARE(visitor.patch("/account", {{"displayName", "Mallory"}}).outcome(),
                 "403 platform.impersonation_restricted");
        QCOMPARE(visitor.postOnce("/organizations", provisioning(staffOwner)).outcome(),
                 "403 platform.impersonation_restricted");
        QCOMPARE(visitor.post("/memberships/" + member.membershipId + "/promotion").status, 403);
        QCOMPARE(visitor.get("/platform-admin/organizations").status, 403);
        QCOMPARE(visitor.get("/session/context").data().value("identity")["isStaff"], false);
    }

    void itNeedsAReasonAnActiveMemberAndAtMostAnHour()
    {
        const Caller owner = newOwner();
        const auto start = [&](const QJsonObject &body) {
            return supportAgent().post(adminPath(owner, "/impersonations"), body).outcome();
        };
        QCOMPARE(start({{"membershipId", owner.membershipId}}), "400 foundation.validation_failed");
        QCOMPARE(start(withReason({{"membershipId", owner.membershipId}, {"minutes", 61}})),
                 "400 foundation.validation_failed");
        QCOMPARE(start(withReason({{"membershipId", newOwner().membershipId}})),
                 "404 platform.membership_not_found");
        supportAgent().postOnce(adminPath(owner, "/suspension"), withReason()).expect(200);
        QCOMPARE(start(withReason({{"membershipId", owner.membershipId}})),
                 "409 platform.organization_not_active");
    }

    void itEndsWhenEndedAndIsRecordedOnce()
    {
        const Caller owner = newOwner();
        const Caller visitor = visitAs(owner);
        const QString ending = "/platform-admin/impersonations/" + visitIdOf(visitor) + "/termination";
        QCOMPARE(supportAgent().post(ending).outcome(), "204");
        QCOMPARE(supportAgent().post(ending).outcome(), "204");
        QCOMPARE(visitor.get("/memberships").outcome(), "403 tenant.context_rejected");
        QCOMPARE(auditRecords(owner, "platform.impersonation.ended").size(), 1);
        QCOMPARE(supportAgent()
                     .post("/platform-admin/impersonations/" + AnyId::random().toString() + "/termination")
                     .outcome(),
                 "404 platform.impersonation_not_found");
    }

    void itLastsItsMinutesAndNoLonger()
    {
        const Caller visitor = visitAs(newOwner(), {{"minutes", 60}});
        const auto restore = qScopeGuard([] { TestServer::shared().resetClock(); });
        TestServer::shared().advanceClock(std::chrono::minutes(50));
        QCOMPARE(visitor.get("/memberships").outcome(), "200");
        TestServer::shared().advanceClock(std::chrono::minutes(10));
        QCOMPARE(visitor.get("/memberships").outcome(), "401 identity.session_required");
    }

    void itEndsWithTheStaffMembersPostOrSessionOrTheMembership()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const Caller asMember = visitAs(member);
        owner.post("/memberships/" + member.membershipId + "/suspension").expect(200);
        QCOMPARE(asMember.get("/session/context").outcome(), "403 tenant.context_rejected");

        Caller colleague = newStaff();
        elevate(colleague);
        const Caller first = visitAs(owner, {}, colleague);
        colleague.remove("/session").expect(204);
        QCOMPARE(first.get("/memberships").outcome(), "401 identity.session_required");

        signIn(colleague);
        elevate(colleague);
        const Caller second = visitAs(owner, {}, colleague);
        supportAgent()
            .postOnce("/platform-admin/staff/" + colleague.identityId() + "/removal", withReason())
            .expect(204);
        QCOMPARE(second.get("/memberships").outcome(), "403 tenant.context_rejected");
    }
};
ORGDESK_TEST(ImpersonationTest)

} // namespace orgdesk::test

#include "ImpersonationTest.moc"
