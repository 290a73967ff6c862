#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

class CustomRoleTest : public QObject
{
    Q_OBJECT

    static HttpReply create(const Caller &caller, const QString &code, const QString &name,
                            const QJsonArray &permissions = {})
    {
        return caller.post("/roles", {{"code", code}, {"name", name}, {"permissionCodes", permissions}});
    }

private slots:
    void aRoleHoldsOnlyDelegablePermissionsAndPassesForNoOther()
    {
        const Caller owner = newOwner();
        QCOMPARE(owner.get("/roles").list().size(), 8);
        QCOMPARE(create(owner, "boss", "Boss", {"organization.account.manage"}).outcome(),
                 "422 identity.permission_refused");
        QCOMPARE(create(owner, "boss", "Boss", {"no.such.thing"}).outcome(),
                 "422 identity.permission_refused");
        QCOMPARE(create(owner, "organization_owner", "Boss").outcome(), "409 identity.role_taken");
        QCOMPARE(create(owner, "boss", "OWNER").outcome(), "409 identity.role_taken");
        QCOMPARE(create(owner, "Big Boss", "Boss").outcome(), "400 foundation.validation_failed");
        QCOMPARE(create(owner, "boss", "Boss").outcome(), "201");
        QCOMPARE(create(owner, "boss", "Chief").outcome(), "409 identity.role_taken");
        QCOMPARE(create(newOwner(), "boss", "Boss").outcome(), "201");
    }

    void onlyAnOwnerEditsAndOnlyTheirOwnRoles()
    {
        const Caller owner = newOwner();
        const QString code = addAreaManagerRole(owner);
        const Caller manager = hire(owner, code);
        const QJsonObject rename{{"name", "Chief"}};
        QCOMPARE(create(manager, "boss", "Boss").outcome(), "403 identity.action_forbidden");
        QCOMPARE(manager.patch("/roles/" + roleId(owner, code), rename).outcome(),
                 "403 identity.action_forbidden");
        QCOMPARE(newOwner().patch("/roles/" + roleId(owner, code), rename).outcome(),
                 "404 identity.role_not_found");
        QCOMPARE(owner.patch("/roles/" + roleId(owner, "waiter"), rename).outcome(),
                 "404 identity.role_not_found");
    }

    void anEditHoldsAtTheNextRequest()
    {
        const Caller owner = newOwner();
        const QString code = addAreaManagerRole(owner);
        const Caller manager = hire(owner, code);
        manager.get("/memberships").expect(200);

        const QJsonObject change{{"name", "Greeter"}, {"permissionCodes", QJsonArray()}};
        QCOMPARE(owner.patch("/roles/" + roleId(owner, code), change).expect(200).text("name"), "Greeter");
        owner.patch("/roles/" + roleId(owner, code), change).expect(200);
        QCOMPARE(manager.get("/memberships").outcome(), "403 identity.action_forbidden");
        QCOMPARE(auditTrail(owner, "identity.role.updated"), QStringList{"success"});
    }

    void retiringSaysWhoHoldsTheRoleAndRestoringGivesItBack()
    {
        const Caller owner = newOwner();
        const QString code = addAreaManagerRole(owner);
        const Caller manager = hire(owner, code);
        const QString path = "/roles/" + roleId(owner, code);

        const QJsonObject tried = owner.post(path + "/retirement?dryRun=true").expect(200).data();
        QCOMPARE(tried["holderCount"], 1);
        QCOMPARE(tried["holders"][0]["name"], manager.identifier);
        QCOMPARE(manager.get("/memberships").outcome(), "200");

        QCOMPARE(owner.post(path + "/retirement").expect(200).data(), tried);
        QCOMPARE(manager.get("/memberships").outcome(), "403 identity.action_forbidden");
        QCOMPARE(assignRole(owner, owner, code).outcome(), "422 identity.role_assignment_refused");

        owner.post(path + "/restoration").expect(200);
        QCOMPARE(manager.get("/memberships").outcome(), "200");
        QCOMPARE(auditTrail(owner, "identity.role.retired"), QStringList{"success"});
    }

    void ownersHoldAPermissionFromTheMomentItIsDeclared()
    {
        const Caller owner = newOwner();
        Sql sql("owner");
        sql.query(
            "INSERT INTO identity.permissions (code, name) VALUES ('till.drawer.open', 'Open the drawer')");
        QCOMPARE(sql.text("SELECT identity.effective_permission($1, 'till.drawer.open', NULL)",
                          {owner.membershipId}),
                 "t");
        QVERIFY(valuesOf(owner.get("/permissions").list(), "code").contains("till.drawer.open"));
    }
};

ORGDESK_TEST(CustomRoleTest)

} // namespace orgdesk::test

#include "CustomRoleTest.moc"
