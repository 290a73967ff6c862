#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

using namespace std::chrono_literals;

namespace orgdesk::test {

class JoiningTest : public QObject
{
    Q_OBJECT

    struct Invitee
    {
        Caller person;
        QString token;
        QString path;
    };

    static Invitee invitee(const Caller &owner, const QString &role = "cashier",
                           const QJsonObject &scope = everywhere(), const Caller &person = signUp())
    {
        const QString id = invite(owner, person.identifier, role, scope).expect(201).text("invitationId");
        return {person, owner.server->tokenSentTo(person.identifier), "/invitations/" + id};
    }

    static HttpReply join(const Invitee &invitee) { return acceptInvitation(invitee.person, invitee.token); }

    static QStringList sortedOutcomes(const QList<HttpReply> &replies)
    {
        QStringList outcomes{replies[0].outcome(), replies[1].outcome()};
        outcomes.sort();
        return outcomes;
    }

private slots:
    void anInvitationToOneOutletGivesThatOutletOnly()
    {
        const Caller owner = newOwner();
        const QString outlet =
            addOutlet(owner, {{"name", "Harbour"}, {"businessUnitId", addBusinessUnit(owner)}});
        const Invitee waiter = invitee(owner, "waiter", scopeAt("outlet", outlet));

        const QJsonObject seen = previewInvitation(Caller(), waiter.token).expect(200).data();
        QCOMPARE(seen["organizationName"], "Corner Kitchen");
        QCOMPARE(seen["roles"][0]["scope"]["name"], "Harbour");
        QCOMPARE(seen["callerOwnsIdentifier"], false);
        QCOMPARE(previewInvitation(owner, waiter.token).data().value("callerOwnsIdentifier"), false);
        QCOMPARE(previewInvitation(waiter.person, waiter.token).data().value("callerOwnsIdentifier"), true);

        const HttpReply joined = join(waiter).expect(201);
        QCOMPARE(joined.text("organizationId"), owner.organizationId);
        QCOMPARE(joined.data().value("roleCodes"), QJsonArray{"waiter"});
        Caller member = waiter.person;
        member.membershipId = joined.text("membershipId");
        const QList<QJsonObject> roles = rolesOf(owner, member);
        QCOMPARE(roles.size(), 1);
        QCOMPARE(roles[0]["scope"],
                 (QJsonObject{{"kind", "outlet"}, {"id", outlet}, {"includeDescendants", false}}));
        QCOMPARE(roles[0]["verticalCode"], "restaurant");
        QCOMPARE(Sql("owner").text("SELECT membership_id FROM audit.records "
                                   "WHERE organization_id = $1 AND action = 'identity.invitation.accepted'",
                                   {owner.organizationId}),
                 member.membershipId);

        QCOMPARE(previewInvitation(Caller(), waiter.token).outcome(), "409 identity.invitation_closed");
        QCOMPARE(acceptInvitation(owner, waiter.token).outcome(), "409 identity.invitation_closed");
        QCOMPARE(owner.post(waiter.path + "/revocation").outcome(), "409 identity.invitation_closed");
        QCOMPARE(owner.post(waiter.path + "/reissue").outcome(), "409 identity.invitation_closed");
    }

    void anAddressIsTheSamePersonInEverySpelling_data()
    {
        QTest::addColumn<QString>("invited");
        QTest::addColumn<QString>("signedUp");
        QTest::newRow("case") << "Ana@X.test"
                              << "ana@x.test";
        QTest::newRow("plus") << "a+1@x.test"
                              << "a+1@x.test";
        QTest::newRow("national phone") << "(310) 555 0142"
                                        << "+573105550142";
    }

    void anAddressIsTheSamePersonInEverySpelling()
    {
        QFETCH(QString, invited);
        QFETCH(QString, signedUp);
        const Caller owner = newOwner();
        invite(owner, invited).expect(201);
        const QString token = owner.server->tokenSentTo(signedUp);
        QCOMPARE(acceptInvitation(signUp(*owner.server, signedUp), token).outcome(), "201");
        QCOMPARE(owner.get("/memberships", {{"q", signedUp}}).list().at(0)["identifiers"][0]["value"],
                 signedUp);
    }

    void onlyTheRecipientWithASessionAndTheWholeTokenJoins()
    {
        const Caller owner = newOwner();
        const Invitee ana = invitee(owner);
        Caller stale;
        stale.accessToken = "not-a-token";

        QCOMPARE(acceptInvitation(Caller(), ana.token).outcome(), "401 identity.session_required");
        QCOMPARE(previewInvitation(stale, ana.token).outcome(), "401 identity.session_required");
        QCOMPARE(acceptInvitation(signUp(), ana.token).outcome(),
                 "403 identity.invitation_recipient_mismatch");
        QCOMPARE(acceptInvitation(ana.person, QString(43, 'a')).outcome(),
                 "404 identity.invitation_not_found");
        QCOMPARE(acceptInvitation(ana.person, ana.token.left(42)).outcome(),
                 "400 foundation.validation_failed");
        QCOMPARE(auditTrail(owner, "identity.invitation.accepted"), QStringList());
        QCOMPARE(join(ana).outcome(), "201");
    }

    void theSameAcceptanceTwiceAtOnceMakesOneMember()
    {
        const Caller owner = newOwner();
        const Invitee ana = invitee(owner);
        const QList<HttpReply> replies = together({[&] { return join(ana); }, [&] { return join(ana); }});
        QCOMPARE(replies[0].expect(201).data(), replies[1].expect(201).data());
        QCOMPARE(owner.get("/memberships").list().size(), 2);
        QCOMPARE(auditTrail(owner, "identity.invitation.accepted").size(), 1);
    }

    void anExpiredInvitationIsClosedAndMakesWayForANewOne()
    {
        Caller owner = newOwner();
        Invitee ana = invitee(owner);
        letTimePass(7 * 24h, {&owner, &ana.person});
        QCOMPARE(join(ana).outcome(), "409 identity.invitation_closed");
        QCOMPARE(valuesOf(owner.get("/invitations").list(), "state"), QStringList{"expired"});
        QCOMPARE(owner.get("/invitations", {{"state", "open"}}).list().size(), 0);

        QCOMPARE(join(invitee(owner, "manager", everywhere(), ana.person)).outcome(), "201");
        QCOMPARE(auditTrail(owner, "identity.invitation.revoked"), QStringList{"success expired_replaced"});
    }

    void anOrganizationThatIsNotActiveTakesNobodyIn()
    {
        const Caller person = signUp();
        for (const char *status : {"suspended", "archived"}) {
            const Caller owner = newOwner();
            const Invitee ana = invitee(owner, "cashier", everywhere(), person);
            Sql("owner").query("UPDATE organization.organizations SET status = $2 WHERE id = $1",
                               {owner.organizationId, status});
            QCOMPARE(previewInvitation(Caller(), ana.token).outcome(), "409 identity.invitation_closed");
            QCOMPARE(join(ana).outcome(), "409 identity.invitation_closed");
            QCOMPARE(owner.post(ana.path + "/revocation").outcome(), "403 tenant.context_rejected");
        }
    }

    void anOfferThatNoLongerStandsIsRefusedAndStaysOpen()
    {
        const Caller owner = newOwner();
        const QString unit = addBusinessUnit(owner, {"retail"});
        const QString brand = addBrand(owner);
        const QString role = addAreaManagerRole(owner);
        const Invitee byVertical = invitee(owner, "stock_keeper");
        const Invitee byRole = invitee(owner, role);
        const Invitee byPlace = invitee(owner, "cashier", scopeAt("brand", brand));
        owner.post("/business-units/" + unit + "/verticals/retail/deactivation").expect(200);
        owner.post("/roles/" + roleId(owner, role) + "/retirement").expect(200);
        owner.post("/brands/" + brand + "/deactivation").expect(200);

        QCOMPARE(join(byVertical).outcome(), "422 identity.invitation_role_vertical_inactive");
        QCOMPARE(join(byRole).outcome(), "422 identity.invitation_refused");
        QCOMPARE(join(byPlace).outcome(), "422 identity.invitation_refused");
        QCOMPARE(owner.get("/invitations", {{"state", "open"}}).list().size(), 3);
    }

    void aRoleThatBecameAdministrativeIsNeitherAcceptedNorSentAgain()
    {
        const Caller owner = newOwner();
        Sql sql("owner");
        sql.query("INSERT INTO identity.permissions (code, name) VALUES ('till.safe.open', 'Open the safe')");
        const Invitee ana = invitee(owner, addAreaManagerRole(owner, {"till.safe.open"}));
        sql.query("UPDATE identity.permissions SET delegable = false WHERE code = 'till.safe.open'");
        QCOMPARE(join(ana).outcome(), "422 identity.invitation_refused");
        QCOMPARE(owner.post(ana.path + "/reissue").outcome(), "403 identity.invitation_privilege_exceeded");
        QCOMPARE(owner.post(ana.path + "/revocation").outcome(), "200");
    }

    void oneOfTwoGetsTheLastSeatAndTheOtherTheNextThatIsFreed()
    {
        const Caller owner = newOwner();
        overrideLimit(owner, "identity.active_memberships", 2);
        const QList<Invitee> pair{invitee(owner), invitee(owner)};
        const QList<HttpReply> replies =
            together({[&] { return join(pair[0]); }, [&] { return join(pair[1]); }});
        QCOMPARE(sortedOutcomes(replies), (QStringList{"201", "409 identity.seat_limit_reached"}));

        const int winner = replies[0].status == 201 ? 0 : 1;
        const QString seated = "/memberships/" + replies[winner].text("membershipId");
        owner.post(seated + "/suspension").expect(200);
        QCOMPARE(join(pair[1 - winner]).outcome(), "201");
        QCOMPARE(owner.post(seated + "/reactivation").outcome(), "409 identity.seat_limit_reached");
        QCOMPARE(owner.get("/memberships").meta().value("seats"), (QJsonObject{{"used", 2}, {"limit", 2}}));
    }

    void twoInvitationsToOnePersonMakeOneMember()
    {
        const Caller owner = newOwner();
        const Invitee byEmail = invitee(owner);
        Caller samePerson = byEmail.person;
        samePerson.identifier = "+573205550177";
        Sql("owner").query(
            "INSERT INTO identity.login_identifiers (identity_id, identifier_type, normalized_value) "
            "VALUES ($1, 'phone', $2)",
            {samePerson.identityId(), samePerson.identifier});
        const Invitee byPhone = invitee(owner, "manager", everywhere(), samePerson);

        QCOMPARE(sortedOutcomes(together({[&] { return join(byEmail); }, [&] { return join(byPhone); }})),
                 (QStringList{"201", "409 identity.invitee_already_member"}));
        QCOMPARE(owner.get("/invitations", {{"state", "open"}}).list().size(), 1);
    }

    void aRevocationAndAnAcceptanceHaveOneWinner()
    {
        const Caller owner = newOwner();
        for (int round = 0; round < 6; ++round) {
            const Invitee ana = invitee(owner);
            const QStringList outcomes = sortedOutcomes(
                together({[&] { return join(ana); }, [&] { return owner.post(ana.path + "/revocation"); }}));
            QVERIFY(outcomes[0] == "200" || outcomes[0] == "201");
            QCOMPARE(outcomes[1], "409 identity.invitation_closed");
            QCOMPARE(owner.get("/memberships", {{"q", ana.person.identifier}}).list().size(),
                     outcomes[0] == "201" ? 1 : 0);
        }
    }

    void aReissueAndAnAcceptanceHaveOneWinner()
    {
        Caller owner = newOwner();
        QList<Invitee> invitees{invitee(owner), invitee(owner), invitee(owner)};
        letTimePass(1h, {&owner, &invitees[0].person, &invitees[1].person, &invitees[2].person});
        for (const Invitee &ana : std::as_const(invitees)) {
            QCOMPARE(sortedOutcomes(together(
                         {[&] { return join(ana); }, [&] { return owner.post(ana.path + "/reissue"); }})),
                     (QStringList{"201", "409 identity.invitation_closed"}));
        }
    }
};

ORGDESK_TEST(JoiningTest)

} // namespace orgdesk::test

#include "JoiningTest.moc"
