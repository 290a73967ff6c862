#include "api/contract/Id.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class SessionContextTest : public QObject
{
    Q_OBJECT

    static QJsonObject contextOf(const Caller &person)
    {
        return person.get("/session/context").expect(200).data().value("organizationContext").toObject();
    }

private slots:
    void aNewcomerHasNoOrganizations()
    {
        const Caller person = signUp();
        QCOMPARE(person.all("/organizations").size(), 0);
        const QJsonObject data = person.get("/session/context").data();
        QCOMPARE(data["identity"]["identifiers"][0]["value"], person.identifier);
        QCOMPARE(data["identity"]["isStaff"], false);
        QCOMPARE(data["organizationContext"]["hasAvailableOrganizations"], false);
        QVERIFY(data["organizationContext"]["selectedOrganizationId"].isNull());
    }

    void theHeaderSelectsAnOrganizationWithItsRolesAndPermissions()
    {
        const Caller owner = newOwner();
        const QJsonObject context = contextOf(owner);
        QCOMPARE(context["selectedOrganizationId"], owner.organizationId);
        QCOMPARE(context["selectedOrganization"]["name"], "Corner Kitchen");
        QCOMPARE(context["roles"][0]["code"], "organization_owner");
        QVERIFY(context["permissions"].toArray().contains("organization.account.manage"));

        const QJsonObject cashiers = contextOf(hire(owner));
        QCOMPARE(cashiers["roles"][0]["scope"]["kind"], "organization");
        QCOMPARE(cashiers["permissions"], QJsonArray());
    }

    void aForeignUnknownOrMalformedHeaderReadsAsNone()
    {
        Caller person = newOwner();
        person.organizationId.clear();
        const QJsonObject without = contextOf(person);
        QCOMPARE(without["hasAvailableOrganizations"], true);
        for (const QString &header :
             {newOwner().organizationId, OrganizationId::random().toString(), QString("nonsense")}) {
            person.organizationId = header;
            QCOMPARE(contextOf(person), without);
        }
    }

    void onlyActiveMembershipsOfActiveOrganizationsAreListed()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const Caller alsoOwner = foundOrganization(member, "pionero", "Bakery");
        const QList<QJsonObject> both = member.all("/organizations", {{"limit", "1"}});
        QCOMPARE(both.size(), 2);
        QCOMPARE(both[0]["name"], "Bakery");
        QCOMPARE(both[1]["membershipStatus"], "active");

        owner.post("/memberships/" + member.membershipId + "/suspension").expect(200);
        QCOMPARE(member.all("/organizations").size(), 1);
        supportAgent().postOnce(adminPath(alsoOwner, "/suspension"), withReason()).expect(200);
        QCOMPARE(member.all("/organizations").size(), 0);
        QCOMPARE(contextOf(member).value("hasAvailableOrganizations"), false);
    }

    void itTellsStaffAndElevation()
    {
        const QJsonValue identity = supportAgent().get("/session/context").data().value("identity");
        QCOMPARE(identity["isStaff"], true);
        QVERIFY(QDateTime::fromString(identity["elevatedUntil"].toString(), Qt::ISODateWithMs).isValid());
    }
};
ORGDESK_TEST(SessionContextTest)

} // namespace orgdesk::test

#include "SessionContextTest.moc"
