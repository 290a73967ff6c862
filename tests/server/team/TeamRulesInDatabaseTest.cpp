#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

class TeamRulesInDatabaseTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray AddRole =
        "INSERT INTO identity.role_assignments (organization_id, membership_id, role_id) VALUES ($1, $2, $3) RETURNING id";
    static inline const QByteArray AddScope = R"(
        INSERT INTO identity.access_scopes (organization_id, role_assignment_id, kind, place_id, include_descendants)
        VALUES ($1, $2, $3, $4, $5))";

private slots:
    void anOwnersRawSqlCannotBreakAnAssignment()
    {
        const Caller owner = newOwner();
        const Caller other = newOwner();
        const Caller member = hire(owner);
        const QString retail = addBusinessUnit(owner, {"retail"});
        const QString closed = addBrand(owner);
        owner.post("/brands/" + closed + "/deactivation").expect(200);
        const QString foreignRole = roleId(other, addAreaManagerRole(other));
        const QString &organization = owner.organizationId;
        Sql sql("runtime");
        sql.beginAs(owner);

        QCOMPARE(sql.refusalOf(AddRole, {organization, member.membershipId, roleId(owner, "manager")}),
                 "identity_role_assignment_scope_required");
        QCOMPARE(
            sql.refusalOf(AddRole, {organization, member.membershipId, roleId(owner, "organization_owner")}),
            "42501");
        QCOMPARE(sql.refusalOf("DELETE FROM identity.role_assignments WHERE membership_id = $1",
                               {owner.membershipId}),
                 "identity_last_administrator_required");
        QCOMPARE(sql.refusalOf("UPDATE identity.memberships SET status = 'suspended'"),
                 "identity_last_administrator_required");

        const QString waiter =
            sql.text(AddRole, {organization, member.membershipId, roleId(owner, "waiter")});
        const auto refusalAt = [&](const QString &assignment, const char *kind,
                                   const std::optional<QString> &place, bool descendants = false) {
            return sql.refusalOf(AddScope, {organization, assignment, kind, place, descendants});
        };
        QCOMPARE(refusalAt(waiter, "organization", std::nullopt), "");
        QCOMPARE(refusalAt(waiter, "business_unit", retail), "identity_role_assignment_vertical_inactive");
        QCOMPARE(refusalAt(waiter, "brand", closed), "identity_role_assignment_scope_inactive");
        QCOMPARE(refusalAt(waiter, "brand", addBrand(other)), "access_scopes_brand_id_organization_id_fkey");
        QCOMPARE(refusalAt(waiter, "business_unit", retail, true), "access_scopes_descendants_chk");
        QCOMPARE(refusalAt(waiter, "organization", retail), "access_scopes_kind_chk");
        QCOMPARE(refusalAt(sql.text(AddRole, {organization, member.membershipId, foreignRole}),
                           "organization", std::nullopt),
                 "identity_role_assignment_scope_inactive");
    }

    void theRuntimeRoleCannotTouchSystemRolesTokensOrHistory()
    {
        const Caller owner = newOwner();
        Sql sql("runtime");
        sql.beginAs(owner);
        for (
            const char *statement :
            {"INSERT INTO identity.roles (code, name) VALUES ('chef', 'Chef')", "DELETE FROM identity.roles",
             "INSERT INTO identity.role_permissions SELECT id, 'identity.team.manage' FROM identity.roles WHERE code = 'bar'",
             "SELECT token_hash FROM identity.invitations",
             "UPDATE identity.invitations SET revoked_at = NULL", "DELETE FROM identity.role_history",
             "UPDATE identity.seat_counts SET used = 0",
             "SELECT identity.seat_owner(identity.current_organization_id(), gen_random_uuid())"}) {
            QVERIFY2(sql.refusalOf(statement) == "42501", statement);
        }
        QCOMPARE(sql.query("UPDATE identity.roles SET name = 'Chef'").affected(), 0);
        QCOMPARE(sql.query("DELETE FROM identity.role_permissions").affected(), 0);
        QCOMPARE(Sql("owner").refusalOf("DELETE FROM identity.roles WHERE code = 'bar'"),
                 "identity_system_role_undeletable");
    }

    void anOrdinaryMembersRawSqlReachesOnlyThemself()
    {
        const Caller owner = newOwner();
        const Caller cashier = hire(owner);
        Sql sql("runtime");
        sql.beginAs(cashier);
        QCOMPARE(sql.text("SELECT string_agg(id::text, ',') FROM identity.memberships"),
                 cashier.membershipId);
        QCOMPARE(sql.integer("SELECT count(id) FROM identity.invitations"), 0);
        QCOMPARE(
            sql.refusalOf(AddRole, {owner.organizationId, cashier.membershipId, roleId(owner, "manager")}),
            "42501");
        QCOMPARE(sql.refusalOf(
                     "SELECT identity.invite(gen_random_uuid(), 'x@example.test', '{}', 7, sha256(''), '')"),
                 "identity_invitation_inviter_forbidden");
        QCOMPARE(sql.query("DELETE FROM identity.role_assignments").affected(), 0);
    }

    void evenTheOwnerRoleCannotRewriteAnInvitation()
    {
        const Caller owner = newOwner();
        const QString id = invite(owner, newEmail()).expect(201).text("invitationId");
        Sql sql("owner");
        QCOMPARE(sql.refusalOf("UPDATE identity.invitations SET expires_at = 'infinity' WHERE id = $1", {id}),
                 "identity_invitation_provenance");
        QCOMPARE(sql.refusalOf("UPDATE identity.invitations SET accepted_at = reference.now(), "
                               "accepted_identity_id = $2, accepted_membership_id = $3 WHERE id = $1",
                               {id, owner.identityId(), owner.membershipId}),
                 "identity_invitation_recipient_mismatch");
        owner.post("/invitations/" + id + "/revocation").expect(200);
        QCOMPARE(sql.refusalOf("UPDATE identity.invitations SET revoked_at = NULL WHERE id = $1", {id}),
                 "identity_invitation_terminal");
        QCOMPARE(sql.refusalOf("DELETE FROM identity.invitations WHERE id = $1", {id}),
                 "identity_invitation_terminal");
    }

    void anInactivePlaceGrantsNothingAndSaysSo()
    {
        const Caller owner = newOwner();
        const QString brand = addBrand(owner);
        const QString outlet = addOutlet(owner, {{"brandId", brand}});
        const QString elsewhere = addOutlet(owner);
        const Caller manager = hire(owner, addAreaManagerRole(owner), scopeAt("brand", brand));
        const auto decision = [](const Caller &member, const QString &at) {
            return Sql("owner").text(R"(
                SELECT CASE WHEN identity.effective_permission($1, 'identity.team.manage', $2) THEN 'granted'
                            WHEN identity.permission_scope_unavailable($1, 'identity.team.manage', $2) THEN 'unavailable'
                            ELSE 'denied' END)",
                                     {member.membershipId, at});
        };
        QCOMPARE(decision(manager, outlet), "granted");
        owner.post("/outlets/" + outlet + "/deactivation").expect(200);
        owner.post("/outlets/" + elsewhere + "/deactivation").expect(200);
        QCOMPARE(decision(manager, outlet), "unavailable");
        QCOMPARE(decision(manager, elsewhere), "denied");
        QCOMPARE(decision(owner, outlet), "granted");
        QCOMPARE(decision(owner, addOutlet(newOwner())), "denied");
    }
};

ORGDESK_TEST(TeamRulesInDatabaseTest)

} // namespace orgdesk::test

#include "TeamRulesInDatabaseTest.moc"
