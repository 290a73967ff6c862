#include "tests/support/TeamFixtures.h"

#include <QTest>

using namespace std::chrono_literals;

namespace orgdesk::test {

class MemberControlTest : public QObject
{
    Q_OBJECT

private slots:
    void suspensionHoldsAtTheNextRequestAndKeepsTheRoles()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const HttpReply suspended = owner.post(memberPath(member, "suspension")).expect(200);
        QCOMPARE(suspended.text("status"), "suspended");
        QVERIFY(!suspended.text("suspendedAt").isEmpty());
        QCOMPARE(owner.post(memberPath(member, "suspension")).data(), suspended.data());
        QCOMPARE(member.get("/membership").outcome(), "403 tenant.context_rejected");

        QVERIFY(
            owner.post(memberPath(member, "reactivation")).expect(200).data().value("suspendedAt").isNull());
        QCOMPARE(member.get("/membership").expect(200).data().value("roleAssignments")[0]["code"], "cashier");
        QCOMPARE(auditTrail(owner, "identity.membership.suspended"), QStringList{"success"});
        QCOMPARE(auditTrail(owner, "identity.membership.reactivated"), QStringList{"success"});
    }

    void endingIsFinalAndAReturnIsANewMembership()
    {
        Caller owner = newOwner();
        Caller member = hire(owner);
        owner.post(memberPath(member, "termination")).expect(200);
        owner.post(memberPath(member, "termination")).expect(200);
        QCOMPARE(member.get("/membership").outcome(), "403 tenant.context_rejected");
        QCOMPARE(owner.post(memberPath(member, "reactivation")).outcome(), "409 identity.membership_ended");
        QCOMPARE(owner.post(memberPath(member, "suspension")).outcome(), "409 identity.membership_ended");
        QCOMPARE(auditTrail(owner, "identity.membership.ended"), QStringList{"success"});

        letTimePass(1h, {&owner, &member});
        invite(owner, member.identifier, "manager").expect(201);
        const HttpReply back =
            acceptInvitation(member, owner.server->tokenSentTo(member.identifier)).expect(201);
        QVERIFY(back.text("membershipId") != member.membershipId);
        QCOMPARE(valuesOf(member.get("/membership").data().value("roleAssignments").toArray(), "code"),
                 QStringList{"manager"});
    }

    void anyMemberButTheLastOwnerMayLeave()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        QCOMPARE(member.post("/membership/termination").expect(200).text("status"), "ended");
        QCOMPARE(owner.post("/membership/termination").outcome(), "409 identity.last_administrator_required");
        QCOMPARE(auditTrail(owner, "identity.membership.ended"), QStringList{"success left"});
    }

    void othersCannotControlAMember()
    {
        const Caller owner = newOwner();
        const Caller manager = hire(owner, "manager");
        const Caller stranger = newOwner();
        for (const QString &command : QStringList{"suspension", "reactivation", "termination"}) {
            QCOMPARE(manager.post(memberPath(owner, command)).outcome(), "403 identity.action_forbidden");
            QCOMPARE(stranger.post(memberPath(manager, command)).outcome(),
                     "404 identity.membership_not_found");
        }
        QCOMPARE(owner.post("/memberships/7/suspension").outcome(), "400 foundation.validation_failed");
        QCOMPARE(auditTrail(owner, "identity.membership.suspended"),
                 QStringList{"denied permission_missing"});
    }

    void assigningIsSafeToRepeatAndRevokingIsNot()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const QJsonObject brand = scopeAt("brand", addBrand(owner));
        const HttpReply assigned = assignRole(owner, member, "manager", brand).expect(201);
        QCOMPARE(assigned.text("roleCode"), "manager");
        QCOMPARE(assignRole(owner, member, "manager", brand).expect(200).data(), assigned.data());
        QCOMPARE(assignRole(owner, member, "manager").outcome(), "409 identity.role_already_assigned");

        const QString path = "/role-assignments/" + assigned.text("roleAssignmentId");
        QCOMPARE(owner.remove(path).expect(200).text("membershipId"), member.membershipId);
        QCOMPARE(owner.remove(path).outcome(), "404 identity.role_assignment_not_found");
        QCOMPARE(auditTrail(owner, "identity.role_assignment.created"), QStringList{"success"});
        QCOMPARE(auditTrail(owner, "identity.role_assignment.revoked"), QStringList{"success"});
    }

    void assignmentsFollowTheRulesOfOffers()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner, "waiter");
        const QString path = assignmentPath(owner, member, "waiter") + "/scope";
        const QJsonObject retail = scopeAt("business_unit", addBusinessUnit(owner, {"retail"}));
        const QJsonObject foreign = scopeAt("brand", addBrand(newOwner()));

        QCOMPARE(assignRole(owner, member, "organization_owner").outcome(),
                 "403 identity.role_assignment_privilege_exceeded");
        QCOMPARE(assignRole(owner, member, "bar", retail).outcome(),
                 "422 identity.role_assignment_vertical_inactive");
        QCOMPARE(assignRole(owner, member, "cashier", foreign).outcome(),
                 "422 identity.role_assignment_refused");
        QCOMPARE(owner.patch(path, {{"scope", retail}}).outcome(),
                 "422 identity.role_assignment_vertical_inactive");
        QCOMPARE(owner.patch(path, {{"scope", foreign}}).outcome(), "422 identity.role_assignment_refused");

        owner.post(memberPath(member, "suspension")).expect(200);
        QCOMPARE(assignRole(owner, member, "cashier").outcome(), "409 identity.membership_not_active");
        QCOMPARE(owner.patch(path, {{"scope", everywhere()}}).outcome(),
                 "409 identity.membership_not_active");
        QCOMPARE(auditTrail(owner, "identity.role_assignment.created"),
                 QStringList{"denied privilege_exceeded"});
        QCOMPARE(auditTrail(owner, "identity.role_assignment.scope_changed"), QStringList());
    }

    void turningAVerticalOffLeavesItsRolesAssigned()
    {
        const Caller owner = newOwner();
        const QString unit = addBusinessUnit(owner, {"retail"});
        const Caller member = hire(owner, "stock_keeper", scopeAt("business_unit", unit));
        owner.post("/business-units/" + unit + "/verticals/retail/deactivation").expect(200);
        QCOMPARE(rolesOf(owner, member).size(), 1);
    }

    void offersAndAVerticalsDeactivationNeverDeadlock()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const QString vertical =
            "/business-units/" + addBusinessUnit(owner, {"retail"}) + "/verticals/retail/";
        for (int round = 0; round < 15; ++round) {
            const QList<HttpReply> replies =
                together({[&] { return assignRole(owner, member, "stock_keeper"); },
                          [&] { return invite(owner, newEmail(), "waiter"); },
                          [&] { return owner.post(vertical + "deactivation"); }});
            if (replies[0].status == 201)
                owner.remove("/role-assignments/" + replies[0].text("roleAssignmentId")).expect(200);
            else
                QCOMPARE(replies[0].outcome(), "422 identity.role_assignment_vertical_inactive");
            QCOMPARE(replies[1].outcome(), "201");
            QCOMPARE(replies[2].outcome(), "200");
            owner.post(vertical + "activation").expect(200);
        }
    }

    void anotherOrganizationCannotChangeAnAssignment()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const Caller stranger = newOwner();
        const QString path = assignmentPath(owner, member, "cashier");
        const QList<QJsonObject> before = rolesOf(owner, member);
        const QJsonObject move{{"scope", scopeAt("brand", addBrand(stranger))}};

        for (const HttpReply &reply :
             {stranger.patch(path + "/scope", move), stranger.post(path + "/scopes", move),
              stranger.remove(path), stranger.patch(path, {{"endsOn", "2999-01-01"}}),
              stranger.remove(path + "/scopes/" + before[0]["accessScopeId"].toString())}) {
            QCOMPARE(reply.outcome(), "404 identity.role_assignment_not_found");
        }
        QCOMPARE(assignRole(stranger, member, "manager").outcome(), "404 identity.membership_not_found");
        QCOMPARE(rolesOf(owner, member), before);
    }

    void oneRoleAppliesAtSeveralPlaces()
    {
        const Caller owner = newOwner();
        const auto outlet = [&](const QString &name) {
            return scopeAt("outlet", addOutlet(owner, {{"name", name}}));
        };
        const Caller member = hire(owner, "cashier", outlet("A"));
        const QString path = assignmentPath(owner, member, "cashier");
        const auto places = [&] {
            QMap<QString, QString> scopeIds;
            for (const QJsonObject &role : rolesOf(owner, member))
                scopeIds.insert(role["place"]["name"].toString(), role["accessScopeId"].toString());
            return scopeIds;
        };

        const QJsonObject second{{"scope", outlet("B")}};
        QCOMPARE(owner.post(path + "/scopes", second).outcome(), "201");
        QCOMPARE(owner.post(path + "/scopes", second).outcome(), "200");
        owner.patch(path + "/scope", {{"scope", outlet("C")}, {"accessScopeId", places()["A"]}}).expect(200);
        QCOMPARE(places().keys(), (QStringList{"B", "C"}));

        owner.patch(path + "/scope", second).expect(200);
        owner.patch(path + "/scope", second).expect(200);
        QCOMPARE(places().keys(), QStringList{"B"});
        QCOMPARE(auditTrail(owner, "identity.role_assignment.scope_changed").size(), 3);

        owner.remove(path + "/scopes/" + places()["B"]).expect(200);
        QCOMPARE(owner.remove(path).outcome(), "404 identity.role_assignment_not_found");
    }
};

ORGDESK_TEST(MemberControlTest)

} // namespace orgdesk::test

#include "MemberControlTest.moc"
