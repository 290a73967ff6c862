#include "tests/server/access/AccessFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

using namespace std::chrono_literals;

class AccessViewTest : public QObject
{
    Q_OBJECT

    Caller m_owner;
    QString m_north;
    QString m_outlet;

    QString reasonFor(const Caller &member, const QString &outletId) const
    {
        return m_owner
            .get(memberPath(member, "access-decision"),
                 {{"outletId", outletId}, {"permissionCode", "identity.team.manage"}})
            .expect(200)
            .text("reason");
    }

private slots:
    void init()
    {
        m_owner = newOwner(TestServer::shared(), "unlimited");
        m_north = addBusinessUnit(m_owner);
        m_outlet = addOutlet(m_owner, {{"businessUnitId", m_north}});
    }

    void namesThePlaceThatGivesEachRoleNearestFirst()
    {
        const Caller waiter = addMemberWithRole(m_owner, "waiter", scopeAt("business_unit", m_north));
        m_owner.patch("/business-units/" + m_north, {{"name", "North"}}).expect(200);
        addMemberWithRole(m_owner, "cashier", scopeAt("outlet", addOutlet(m_owner)));

        const QJsonArray paths = m_owner.get("/outlets/" + m_outlet + "/access").expect(200).list();
        QCOMPARE(paths.size(), 2);
        QCOMPARE(paths[0]["membershipId"].toString(), waiter.membershipId);
        QCOMPARE(paths[0]["via"]["kind"].toString(), "business_unit");
        QCOMPARE(paths[0]["via"]["id"].toString(), m_north);
        QCOMPARE(paths[0]["placeName"].toString(), "North");
        QCOMPARE(paths[1]["roleCode"].toString(), "organization_owner");
    }

    void aPastDateRemembersRevokedRolesMovesAndClosures()
    {
        const QString site = addSite(m_owner);
        const QString mall = addOutlet(m_owner, {{"siteId", site}});
        const QString kiosk = addOutlet(m_owner, {{"siteId", site}, {"parentOutletId", mall}});
        addMemberWithRole(m_owner, "manager",
                          {{"kind", "outlet"}, {"id", mall}, {"includeDescendants", true}});
        const Caller cashier = addMemberWithRole(m_owner, "cashier", scopeAt("outlet", kiosk));
        const QString then = isoDay();

        letTimePass(48h, {&m_owner});
        m_owner.remove(assignmentPath(m_owner, cashier, "cashier")).expect(200);
        m_owner.post("/outlets/" + kiosk + "/re-parenting", {{"parentOutletId", QJsonValue()}}).expect(200);
        m_owner.post("/outlets/" + kiosk + "/deactivation").expect(200);

        QCOMPARE(roleCodesAt(m_owner, kiosk), QStringList{"organization_owner"});
        QCOMPARE(roleCodesAt(m_owner, kiosk, then),
                 QStringList({"cashier", "manager", "organization_owner"}));
        QCOMPARE(roleCodesAt(m_owner, kiosk, isoDay(-10)), QStringList());
    }

    void pagesAndSearchesEveryone()
    {
        for (int count = 0; count < 3; ++count)
            addMemberWithRole(m_owner, "cashier", everywhere());
        const QString path = "/outlets/" + m_outlet + "/access";
        QCOMPARE(m_owner.all(path, {{"limit", "1"}}).size(), 4);
        const HttpReply found = m_owner.get(path, {{"q", m_owner.identifier}});
        QCOMPARE(valuesOf(found.list(), "membershipId"), QStringList{m_owner.membershipId});
        QCOMPARE(found.meta().value("access")["memberTotal"].toInt(), 4);
    }

    void saysWhyAPermissionIsRefused()
    {
        const QString role = addAreaManagerRole(m_owner);
        const QString elsewhere = addOutlet(m_owner);
        const Caller lead = addMemberWithRole(m_owner, role, scopeAt("business_unit", m_north));
        const Caller cashier = addMemberWithRole(m_owner, "cashier", scopeAt("outlet", m_outlet));
        QCOMPARE(reasonFor(lead, m_outlet), "granted");
        QCOMPARE(reasonFor(lead, elsewhere), "held_elsewhere");
        QCOMPARE(reasonFor(cashier, m_outlet), "role_lacks_permission");
        QCOMPARE(reasonFor(cashier, elsewhere), "no_role");

        m_owner.post("/outlets/" + m_outlet + "/deactivation").expect(200);
        QCOMPARE(reasonFor(lead, m_outlet), "outlet_inactive");
        m_owner.post("/roles/" + roleId(m_owner, role) + "/retirement").expect(200);
        QCOMPARE(reasonFor(lead, m_outlet), "role_retired");
        m_owner.post(memberPath(lead, "suspension")).expect(200);
        QCOMPARE(reasonFor(lead, m_outlet), "member_suspended");
        m_owner.post(memberPath(lead, "termination")).expect(200);
        QCOMPARE(reasonFor(lead, m_outlet), "member_ended");
    }

    void anAreaManagerSeesOnlyTheirPart()
    {
        const QString role = addAreaManagerRole(m_owner);
        const QString elsewhere = addOutlet(m_owner);
        const Caller manager = hire(m_owner, role, scopeAt("business_unit", m_north));
        const Caller stranger = addMemberWithRole(m_owner, "cashier", scopeAt("outlet", elsewhere));
        const Caller shared = addMemberWithRole(m_owner, "cashier", scopeAt("outlet", m_outlet));
        assignRole(m_owner, shared, role, everywhere()).expect(201);

        QCOMPARE(roleCodesAt(manager, m_outlet), QStringList({role, "cashier"}));
        QCOMPARE(manager.get("/outlets/" + elsewhere + "/access").outcome(),
                 "404 organization.structure_not_found");
        QCOMPARE(manager.get(memberPath(stranger, "access")).outcome(), "404 identity.membership_not_found");
        QCOMPARE(valuesOf(manager.get(memberPath(shared, "access")).list(), "outletId"),
                 QStringList{m_outlet});

        // The decision is the true one, although the role that gives it stays hidden.
        QueryValues question{{"outletId", m_outlet}, {"permissionCode", "identity.team.manage"}};
        const HttpReply decision = manager.get(memberPath(shared, "access-decision"), question);
        QCOMPARE(decision.text("decision"), "allowed");
        QVERIFY(decision.data().value("roles").toArray().isEmpty());
        question["outletId"] = elsewhere;
        QCOMPARE(manager.get(memberPath(shared, "access-decision"), question).status, 404);

        Sql runtime("runtime");
        runtime.beginAs(manager);
        QVERIFY(runtime
                    .query("SELECT identity.decide_for_member($1, 'identity.team.manage', $2)",
                           {stranger.membershipId, m_outlet})
                    .one()
                    .isNull());
    }

    void anOrdinaryMemberSeesOnlyTheirOwnOutlets()
    {
        const Caller waiter = hire(m_owner, "waiter", scopeAt("business_unit", m_north));
        addOutlet(m_owner);
        QCOMPARE(valuesOf(waiter.get(memberPath(waiter, "access")).list(), "outletId"),
                 QStringList{m_outlet});
        QCOMPARE(waiter.get(memberPath(m_owner, "access")).status, 404);
        QCOMPARE(waiter.get("/outlets/" + m_outlet + "/access").outcome(), "403 identity.action_forbidden");
    }

    void anotherOrganizationFindsNothing()
    {
        const Caller other = newOwner();
        const QueryValues question{{"outletId", m_outlet}, {"permissionCode", "identity.team.manage"}};
        QCOMPARE(other.get("/outlets/" + m_outlet + "/access").status, 404);
        QCOMPARE(other.get(memberPath(m_owner, "access")).status, 404);
        QCOMPARE(other.get(memberPath(other, "access-decision"), question).status, 404);
    }

    void refusesAMalformedQuestion()
    {
        const QString path = "/outlets/" + m_outlet + "/access";
        QCOMPARE(m_owner.get(path, {{"asOf", "2026-02-30"}}).status, 400);
        QCOMPARE(m_owner.get(path, {{"asOf", "9999-12-31"}}).status, 200);
        const QueryValues question{{"outletId", m_outlet}, {"permissionCode", "no.such_permission"}};
        QCOMPARE(m_owner.get(memberPath(m_owner, "access-decision"), question).status, 400);
    }
};
ORGDESK_TEST(AccessViewTest)

} // namespace orgdesk::test

#include "AccessViewTest.moc"
