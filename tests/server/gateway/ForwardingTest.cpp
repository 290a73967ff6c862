// What another service is told about a caller is never more than they hold.
#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

class ForwardingTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyRolesHeldEverywhereAreNamed()
    {
        const Caller owner = newOwner();
        const Caller partner = hireCoOwner(owner);
        QCOMPARE(partner.get("/auth/forward").headers["x-user-roles"], "cashier,organization_owner");
        owner
            .patch(assignmentPath(owner, partner, "organization_owner") + "/scope",
                   {{"scope", scopeAt("outlet", addOutlet(owner))}})
            .expect(200);
        QCOMPARE(partner.get("/auth/forward").headers["x-user-roles"], "cashier");
    }

    void aVisitNamesTheVisitorAndWritesOnlyIfItMay()
    {
        const Caller owner = newOwner();
        const CallOptions reading{.headers = {{"X-Original-Method", "GET"}, {"X-Actor-Id", "forged"}}};
        QVERIFY(!owner.call("GET", "/auth/forward", {}, reading).expect(200).headers.contains("x-actor-id"));

        const Caller looking = visitAs(owner);
        QCOMPARE(looking.call("GET", "/auth/forward", {}, reading).headers["x-actor-id"],
                 supportAgent().identityId().toLatin1());
        QCOMPARE(looking.get("/auth/forward").outcome(), "403 platform.impersonation_restricted");

        const QJsonObject question{{"permissionCode", "identity.team.manage"}};
        QCOMPARE(looking.post("/authorization-decisions", question).text("decision"), "permission_missing");
        QCOMPARE(
            visitAs(owner, {{"mayWrite", true}}).post("/authorization-decisions", question).text("decision"),
            "allowed");
    }

    void resolvingIsLimitedButAGatewaysOrdinaryTrafficIsNot()
    {
        TestServer server({"--tenant-domain", "orgdesk.test"});
        const Caller owner = newOwner(server);
        const QByteArray code = owner.get("/organization").text("code").toLatin1();
        const auto resolve = [&](const QByteArray &asked, const QHostAddress &from, bool isGateway) {
            CallOptions options{.headers = {{"Host", asked + ".orgdesk.test"}}, .from = from};
            if (isGateway)
                options.headers.insert("X-Original-Method", "GET");
            return Caller(server).call("GET", "/auth/forward/public", {}, options);
        };

        const QHostAddress direct = newAddress();
        const QHostAddress visitor = newAddress();
        const QHostAddress guesser = newAddress();
        for (int count = 0; count < 60; ++count) {
            resolve(code, direct, false).expect(200);
            resolve(code, visitor, true).expect(200);
            resolve("mistyped", visitor, true).expect(200);
            resolve("guess" + QByteArray::number(count), guesser, true).expect(200);
        }
        QCOMPARE(resolve(code, direct, false).outcome(), "429 rate_limit.exceeded");
        QCOMPARE(resolve(code, guesser, true).outcome(), "429 rate_limit.exceeded");
        QCOMPARE(resolve(code, visitor, true).headers["x-resolved-tenant-id"],
                 owner.organizationId.toLatin1());

        Sql("owner", server).query("UPDATE organization.organizations SET status = 'archived'");
        QVERIFY(!resolve(code, visitor, true).expect(200).headers.contains("x-resolved-tenant-id"));
    }
};
ORGDESK_TEST(ForwardingTest)

} // namespace orgdesk::test

#include "ForwardingTest.moc"
