#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

using namespace std::chrono_literals;

namespace orgdesk::test {

class InvitingTest : public QObject
{
    Q_OBJECT

    static QJsonObject invitation(const QJsonArray &roles)
    {
        return {{"identifierType", "email"}, {"identifier", newEmail()}, {"roles", roles}};
    }

    static QJsonObject offer(const QString &role, const QJsonObject &scope = everywhere())
    {
        return {{"roleId", role}, {"scope", scope}};
    }

    static QString pathOf(const HttpReply &invited) { return "/invitations/" + invited.text("invitationId"); }

    static QStringList offeredAt(const Caller &owner, const QueryValues &scope)
    {
        return valuesOf(owner.get("/offerable-roles", scope).expect(200).list(), "code");
    }

    static qint64 messagesOf(const Caller &owner)
    {
        return Sql("owner").integer("SELECT count(*) FROM identity.security_outbox_messages "
                                    "WHERE organization_id = $1 AND purpose = 'invitation'",
                                    {owner.organizationId});
    }

private slots:
    void theTokenAndTheAddressReachOnlyTheInvitee()
    {
        const Caller owner = newOwner();
        const QString address = newEmail();
        const HttpReply invited = invite(owner, address).expect(201);
        const QString token = owner.server->tokenSentTo(address);
        QCOMPARE(invited.text("identifier"), "p***@example.test");
        QCOMPARE(invited.text("status"), "pending");

        const QByteArray record = Sql("owner")
                                      .text("SELECT changes FROM audit.records WHERE target_id = $1",
                                            {invited.text("invitationId")})
                                      .toUtf8();
        QVERIFY(record.contains("invitation.scope.cashier"));
        for (const QByteArray &seen : {invited.body, owner.get("/invitations").expect(200).body, record}) {
            QVERIFY(!seen.contains(token.toLatin1()));
            QVERIFY(!seen.contains(address.toLatin1()));
        }
    }

    void offersFollowTheVerticalsThatTheScopeCovers()
    {
        const Caller owner = newOwner();
        const QStringList neutral{"cashier", "manager"};
        const QStringList retail{"cashier", "manager", "sales_associate", "stock_keeper"};
        QCOMPARE(offeredAt(owner, {{"scopeKind", "organization"}}),
                 (QStringList{"bar", "cashier", "kitchen", "manager", "waiter"}));

        const QString unit = addBusinessUnit(owner, {"retail"});
        const QString brand = addBrand(owner);
        const QString site = addSite(owner);
        const QString entity = addLegalEntity(owner);
        const QString mall = addOutlet(owner, {{"siteId", site}});
        const QString shop = addOutlet(owner, {{"siteId", site},
                                               {"brandId", brand},
                                               {"parentOutletId", mall},
                                               {"businessUnitId", unit},
                                               {"legalEntityId", entity}});
        const QueryValues places{{"business_unit", unit},
                                 {"brand", brand},
                                 {"site", site},
                                 {"legal_entity", entity},
                                 {"outlet", shop}};
        for (const auto &[kind, id] : places.asKeyValueRange()) {
            QCOMPARE(offeredAt(owner, {{"scopeKind", kind}, {"scopeId", id}}), retail);
            QCOMPARE(invite(owner, newEmail(), "stock_keeper", scopeAt(kind, id)).outcome(), "201");
            QCOMPARE(invite(owner, newEmail(), "waiter", scopeAt(kind, id)).outcome(),
                     "422 identity.invitation_role_vertical_inactive");
        }
        QCOMPARE(offeredAt(owner, {{"scopeKind", "outlet"}, {"scopeId", mall}}), neutral);
        QCOMPARE(
            offeredAt(owner, {{"scopeKind", "outlet"}, {"scopeId", mall}, {"includeDescendants", "true"}}),
            retail);
    }

    void inactiveAndForeignPlacesAndRolesAreNotOffered()
    {
        const Caller owner = newOwner();
        const Caller other = newOwner();
        const QString closed = addBrand(owner);
        owner.post("/brands/" + closed + "/deactivation").expect(200);
        const QString foreign = addBrand(other);
        const QString foreignRole = roleId(other, addAreaManagerRole(other));

        QCOMPARE(offeredAt(owner, {{"scopeKind", "brand"}, {"scopeId", closed}}), QStringList());
        QCOMPARE(offeredAt(owner, {{"scopeKind", "organization"}}).size(), 5);
        QCOMPARE(owner.get("/offerable-roles", {{"scopeKind", "brand"}, {"scopeId", foreign}}).outcome(),
                 "404 organization.structure_not_found");
        QCOMPARE(owner.get("/offerable-roles", {{"scopeKind", "organization"}, {"scopeId", closed}}).status,
                 400);

        const QString cashier = roleId(owner, "cashier");
        for (const QJsonObject &refused :
             {offer(cashier, scopeAt("brand", closed)), offer(cashier, scopeAt("brand", foreign)),
              offer(cashier, scopeAt("site", addBrand(owner))), offer(foreignRole), offer(closed)}) {
            QCOMPARE(owner.post("/invitations", invitation({refused})).outcome(),
                     "422 identity.invitation_refused");
        }
        QCOMPARE(messagesOf(owner), 0);
    }

    void malformedInvitationsAreRefused()
    {
        const Caller owner = newOwner();
        const QString cashier = roleId(owner, "cashier");
        const QString brand = addBrand(owner);
        const auto with = [&](const QString &field, const QJsonValue &value) {
            QJsonObject body = invitation({offer(cashier)});
            body.insert(field, value);
            return body;
        };
        QJsonArray six;
        for (const QJsonValue role : owner.get("/roles").list()) {
            if (six.size() < 6)
                six.append(offer(role["roleId"].toString()));
        }
        for (const QJsonObject &body :
             {invitation({}), invitation(six),
              invitation({offer(cashier), offer(cashier, scopeAt("brand", brand))}),
              invitation({offer(cashier, {{"kind", "brand"}, {"id", brand}, {"includeDescendants", true}})}),
              invitation({offer(cashier, {{"kind", "brand"}, {"id", brand}, {"siteId", brand}})}),
              invitation({offer(cashier, {{"kind", "brand"}})}), with("expiresInDays", 0),
              with("expiresInDays", 31), with("identifier", "nobody"), with("identifierType", "phone"),
              with("note", "Welcome")}) {
            QCOMPARE(owner.post("/invitations", body).outcome(), "400 foundation.validation_failed");
        }
    }

    void refusalsForLackOfAuthorityAreAudited()
    {
        const Caller owner = newOwner();
        const Caller manager = hire(owner, "manager");
        const QString path = pathOf(invite(owner, newEmail()).expect(201));

        QCOMPARE(manager.post("/invitations", invitation({offer(roleId(owner, "cashier"))})).outcome(),
                 "403 identity.action_forbidden");
        QCOMPARE(manager.post(path + "/revocation").outcome(), "403 identity.action_forbidden");
        QCOMPARE(manager.post(path + "/reissue").outcome(), "403 identity.action_forbidden");
        QCOMPARE(manager.get("/invitations").outcome(), "403 identity.action_forbidden");
        QCOMPARE(manager.get("/offerable-roles", {{"scopeKind", "organization"}}).outcome(),
                 "403 organization.action_forbidden");
        QCOMPARE(invite(owner, newEmail(), "organization_owner").outcome(),
                 "403 identity.invitation_privilege_exceeded");

        QCOMPARE(
            auditTrail(owner, "identity.invitation.created"),
            (QStringList{"success", "success", "denied permission_missing", "denied privilege_exceeded"}));
        QCOMPARE(auditTrail(owner, "identity.invitation.revoked"), QStringList{"denied permission_missing"});
        QCOMPARE(auditTrail(owner, "identity.invitation.reissued"), QStringList{"denied permission_missing"});
    }

    void onlyMembershipOfThisOrganizationIsRevealed()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        owner.post(memberPath(member, "suspension")).expect(200);
        QCOMPARE(invite(owner, member.identifier).outcome(), "409 identity.invitee_already_member");

        QJsonObject known = invite(owner, signUp().identifier).expect(201).data();
        QJsonObject unknown = invite(owner, newEmail()).expect(201).data();
        for (const QString &varying : QStringList{"invitationId", "expiresAt"}) {
            known.remove(varying);
            unknown.remove(varying);
        }
        QCOMPARE(known, unknown);
    }

    void onePersonGetsOneInvitationHoweverTheyAreWritten()
    {
        const Caller owner = newOwner();
        const QList<std::pair<QString, QString>> spellings{{"a@müller.test", "a@xn--mller-kva.test"},
                                                           {" Ben@X.test", "ben@x.test"},
                                                           {"300 765 4321", "+573007654321"}};
        for (const auto &[first, second] : spellings) {
            const QString id = invite(owner, first).expect(201).text("invitationId");
            QCOMPARE(invite(owner, second).expect(200).text("invitationId"), id);
            QCOMPARE(invite(owner, second, "manager").outcome(), "409 identity.invitation_already_open");
        }
        QCOMPARE(messagesOf(owner), 3);
    }

    void identicalRequestsAtOnceSendOneMessage()
    {
        const Caller owner = newOwner();
        const QString cashier = roleId(owner, "cashier");
        for (int round = 1; round <= 10; ++round) {
            const auto send = [&, body = invitation({offer(cashier)})] {
                return owner.post("/invitations", body);
            };
            const QList<HttpReply> replies = together({send, send});
            QCOMPARE(replies[0].status + replies[1].status, 200 + 201);
            QCOMPARE(pathOf(replies[0]), pathOf(replies[1]));
        }
        QCOMPARE(messagesOf(owner), 10);
    }

    void revokingKillsTheLinkAndIsSafeToRepeat()
    {
        const Caller owner = newOwner();
        const QString address = newEmail();
        const QString path = pathOf(invite(owner, address).expect(201));
        const QString token = owner.server->tokenSentTo(address);

        const Caller other = newOwner();
        QCOMPARE(other.post(path + "/revocation").outcome(), "404 identity.invitation_not_found");
        QCOMPARE(other.post(path + "/reissue").outcome(), "404 identity.invitation_not_found");

        const HttpReply revoked = owner.post(path + "/revocation").expect(200);
        QCOMPARE(revoked.text("status"), "revoked");
        QCOMPARE(owner.post(path + "/revocation").expect(200).data(), revoked.data());
        QCOMPARE(auditTrail(owner, "identity.invitation.revoked"), QStringList{"success revoked_by_member"});
        QCOMPARE(previewInvitation(Caller(), token).outcome(), "409 identity.invitation_closed");
        QCOMPARE(owner.post(path + "/reissue").outcome(), "409 identity.invitation_closed");
        QCOMPARE(owner.get("/invitations").list().size(), 0);
        QCOMPARE(owner.get("/invitations", {{"state", "revoked"}}).list().size(), 1);
    }

    void reissuingReplacesTheLinkOnce()
    {
        Caller owner = newOwner();
        const QString address = newEmail();
        const HttpReply first = invite(owner, address, "waiter").expect(201);
        const QString oldToken = owner.server->tokenSentTo(address);

        const HttpReply early = owner.post(pathOf(first) + "/reissue");
        QCOMPARE(early.outcome(), "429 identity.invitation_rate_limited");
        QVERIFY(early.headers["retry-after"].toInt() > 3000);
        QCOMPARE(previewInvitation(Caller(), oldToken).outcome(), "200");

        letTimePass(1h, {&owner});
        const auto reissue = [&] { return owner.post(pathOf(first) + "/reissue", {{"expiresInDays", 30}}); };
        const QList<HttpReply> replies = together({reissue, reissue});
        QCOMPARE(replies[0].expect(201).data(), replies[1].expect(201).data());
        QCOMPARE(replies[0].data()["roles"], first.data()["roles"]);
        QCOMPARE(messagesOf(owner), 2);
        QCOMPARE(previewInvitation(Caller(), oldToken).outcome(), "409 identity.invitation_closed");
        QCOMPARE(previewInvitation(Caller(), owner.server->tokenSentTo(address)).outcome(), "200");
        QCOMPARE(owner.get("/invitations").list().at(0)["replacesInvitationId"], first.text("invitationId"));
        QCOMPARE(auditTrail(owner, "identity.invitation.revoked"), QStringList{"success reissued"});
        QCOMPARE(auditTrail(owner, "identity.invitation.reissued"), QStringList{"success"});

        owner.post(pathOf(replies[0]) + "/revocation").expect(200);
        QCOMPARE(reissue().outcome(), "409 identity.invitation_closed");
    }

    void aRefusedReissueRevokesNothing()
    {
        Caller owner = newOwner();
        const QString unit = addBusinessUnit(owner, {"retail"});
        const QString role = addAreaManagerRole(owner);
        const QString byVertical = pathOf(invite(owner, newEmail(), "stock_keeper").expect(201));
        const QString byRole = pathOf(invite(owner, newEmail(), role).expect(201));
        owner.post("/business-units/" + unit + "/verticals/retail/deactivation").expect(200);
        owner.post("/roles/" + roleId(owner, role) + "/retirement").expect(200);

        letTimePass(1h, {&owner});
        QCOMPARE(owner.post(byVertical + "/reissue").outcome(),
                 "422 identity.invitation_role_vertical_inactive");
        QCOMPARE(owner.post(byRole + "/reissue").outcome(), "422 identity.invitation_refused");
        QCOMPARE(valuesOf(owner.get("/invitations").list(), "state"), (QStringList{"open", "open"}));
    }

    void theListShowsDeliveryAndIsSearchedLiterally()
    {
        const Caller owner = newOwner();
        for (const QString &address : QStringList{"a_b@list.test", "axb@list.test", "+573009990001"})
            invite(owner, address).expect(201);
        QVERIFY(eventually([&] {
            return valuesOf(owner.get("/invitations").list(), "deliveryState") == QStringList(3, "not_sent");
        }));
        const QStringList found = valuesOf(owner.get("/invitations", {{"q", "A_B"}}).list(), "invitationId");
        QCOMPARE(found.size(), 1);
        Sql("owner").query("SELECT identity.finish_message(id, 'dead_lettered', 'recipient_refused') "
                           "FROM identity.security_outbox_messages WHERE invitation_id = $1",
                           {found.first()});
        QCOMPARE(
            valuesOf(owner.get("/invitations", {{"invitationId", found.first()}}).list(), "deliveryState"),
            QStringList{"failed"});
        QCOMPARE(valuesOf(owner.get("/invitations", {{"q", "+5730"}}).list(), "identifier"),
                 QStringList{"+57*******01"});
        for (const QString &sort : QStringList{"createdAt", "-expiresAt", "identifier"})
            QCOMPARE(owner.all("/invitations", {{"sort", sort}, {"limit", "1"}}).size(), 3);
    }
};

ORGDESK_TEST(InvitingTest)

} // namespace orgdesk::test

#include "InvitingTest.moc"
