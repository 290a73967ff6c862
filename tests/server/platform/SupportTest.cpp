#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class SupportTest : public QObject
{
    Q_OBJECT

    static QStringList found(const QString &text)
    {
        QStringList ids;
        for (const QJsonObject &row : supportAgent().all("/platform-admin/organizations", {{"q", text}}))
            ids << row["organizationId"].toString();
        return ids;
    }

private slots:
    void anOrganizationIsFoundByNameCodeEmailOrPhone()
    {
        const Caller owner = foundOrganization(signUp(TestServer::shared(), "ana+shop@xn--mller-kva.test"),
                                               "pionero", "Café 100% Ñandú");
        const Caller phoned = foundOrganization(signUp(TestServer::shared(), "+61412345678"));
        const QStringList cafe{owner.organizationId};
        QCOMPARE(found("CAFE 100% nan"), cafe);
        QCOMPARE(found("%"), cafe);
        QVERIFY(found(supportAgent().get(adminPath(owner)).text("code")).contains(owner.organizationId));
        QCOMPARE(found("Ana+Shop@Müller.test"), cafe);
        QCOMPARE(found("ana+sh"), cafe);
        QCOMPARE(found("+61 412 345 678"), QStringList{phoned.organizationId});
        QCOMPARE(found("0412 345 678"), QStringList{phoned.organizationId});
        QCOMPARE(found("nobody@nowhere.test"), QStringList());

        invite(owner, "invited@example.test").expect(201);
        QCOMPARE(found("invited@example.test"), cafe);
    }

    void anOrganizationsPageTellsItsPlanSeatsAndMembers()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const QJsonObject page = supportAgent().get(adminPath(owner)).expect(200).data();
        QCOMPARE(page["subscription"]["planCode"], "pionero");
        QCOMPARE(page["limits"][0]["code"], "identity.active_memberships");
        QCOMPARE(page["limits"][0]["used"], 2);
        QCOMPARE(page["limits"][0]["value"], 20);
        QCOMPARE(page["owners"][0]["membershipId"], owner.membershipId);
        QCOMPARE(owner.get("/subscription").data().value("limits"), page["limits"]);
        QCOMPARE(member.get("/subscription").outcome(), "403 organization.action_forbidden");

        const QList<QJsonObject> members =
            supportAgent().all(adminPath(owner, "/memberships"), {{"q", member.identifier}});
        QCOMPARE(members.size(), 1);
        QCOMPARE(members[0]["roles"][0]["name"], "Cashier");
        QCOMPARE(supportAgent().all(adminPath(owner, "/audit-records")), owner.all("/audit-records"));
    }

    void aDeadLetterTellsWhyAndItsInvitationCanBeSentAgain()
    {
        const Caller owner = newOwner();
        const QString address = newEmail();
        inviteInVain(owner, address);
        const QString lostToken = TestServer::shared().tokenSentTo(address);
        const QList<QJsonObject> letters =
            supportAgent().all("/platform-admin/dead-letters", {{"q", address}});
        QCOMPARE(letters.size(), 1);
        QCOMPARE(letters[0]["cause"], "recipient_refused");
        QCOMPARE(supportAgent().get(adminPath(owner)).data().value("deliveryFailures"), 1);

        const QString inspection =
            "/platform-admin/messages/" + letters[0]["messageId"].toString() + "/inspection";
        QCOMPARE(supportAgent().post(inspection).outcome(), "400 foundation.validation_failed");
        QCOMPARE(supportAgent().post(inspection, withReason()).text("providerAnswer"), "550 mailbox full");
        QCOMPARE(auditRecords(owner, "platform.message.inspected").size(), 1);

        const auto resend = [](const QString &id) {
            return supportAgent().postOnce("/platform-admin/invitations/" + id + "/reissue", withReason());
        };
        const QString replacement =
            resend(letters[0]["invitationId"].toString()).expect(201).text("invitationId");
        QCOMPARE(resend(letters[0]["invitationId"].toString()).outcome(),
                 "409 platform.message_not_resendable");
        QCOMPARE(resend(replacement).outcome(), "409 platform.message_not_resendable");
        QCOMPARE(resend(AnyId::random().toString()).outcome(), "404 platform.message_not_found");
        QCOMPARE(supportAgent().all("/platform-admin/dead-letters", {{"q", address}}).size(), 0);

        const Caller invitee = signUp(TestServer::shared(), address);
        QCOMPARE(invitee.post("/invitation-acceptances", {{"token", lostToken}}).status, 409);
        const HttpReply joined =
            invitee.post("/invitation-acceptances", {{"token", TestServer::shared().tokenSentTo(address)}});
        QCOMPARE(joined.data().value("roleCodes"), QJsonArray{"cashier"});
    }

    void aRefusedEventIsADeadLetterToo()
    {
        const QString id = Sql("owner").text(
            "INSERT INTO events.dead_letters (reason, body) VALUES ('tenant_missing', '') RETURNING id");
        QCOMPARE(supportAgent().all("/platform-admin/dead-letters").at(0)["messageId"], id);
        QCOMPARE(supportAgent()
                     .post("/platform-admin/messages/" + id + "/inspection", withReason())
                     .text("providerAnswer"),
                 "tenant_missing");
    }

    void aLostSecondFactorIsResetByAColleagueOnly()
    {
        Caller person = signUp();
        Sql("owner").query(
            "INSERT INTO identity.totp_authenticators VALUES ($1, 'lost', 'SHA1', 6, 30, reference.now())",
            {person.identityId()});
        const auto reset = [](const QString &address) {
            return supportAgent().postOnce("/platform-admin/second-factor-resets",
                                           withReason({{"identifier", address}}));
        };
        QCOMPARE(reset(person.identifier.toUpper()).data().value("hadSecondFactor"), true);
        QCOMPARE(person.get("/session/context").outcome(), "401 identity.session_required");
        signIn(person);
        QCOMPARE(reset(person.identifier).data().value("hadSecondFactor"), false);
        QCOMPARE(platformRecords({{"targetId", person.identityId()}}).size(), 2);
        QCOMPARE(reset(newEmail()).outcome(), "404 platform.account_not_found");
        QCOMPARE(reset(supportAgent().identifier).outcome(), "409 platform.own_second_factor");
    }

    void anExistingMemberIsMadeOwner()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        const auto appoint = [&](const Caller &person) {
            return supportAgent()
                .postOnce(adminPath(owner, "/owners"), withReason({{"membershipId", person.membershipId}}))
                .outcome();
        };
        QCOMPARE(appoint(newOwner()), "404 platform.membership_not_found");
        QCOMPARE(appoint(member), "201");
        QCOMPARE(appoint(member), "200");
        QCOMPARE(auditRecords(member, "identity.membership.owner_appointed").size(), 1);
        QCOMPARE(member.post("/memberships/" + owner.membershipId + "/termination").outcome(), "200");
    }

    void staffAreAddedAndRemovedAtOnce()
    {
        const Caller person = signUp();
        const QJsonObject body = withReason({{"identifier", person.identifier}});
        QCOMPARE(supportAgent().postOnce("/platform-admin/staff", body).outcome(), "201");
        QCOMPARE(supportAgent().postOnce("/platform-admin/staff", body).outcome(), "200");
        QCOMPARE(person.all("/platform-admin/staff").last()["identifier"], person.identifier);
        supportAgent()
            .postOnce("/platform-admin/staff/" + person.identityId() + "/removal", withReason())
            .expect(204);
        QCOMPARE(person.get("/platform-admin/staff").outcome(), "403 platform.staff_required");

        const QList<QJsonObject> records = platformRecords({{"targetId", person.identityId()}});
        QCOMPARE(records.size(), 2);
        QCOMPARE(records[0]["action"], "platform.staff.removed");
        QCOMPARE(records[0]["target"]["name"], person.identifier);
    }

    void theLastStaffMemberStays()
    {
        Sql("owner").query("DELETE FROM platform.staff_members WHERE identity_id <> $1",
                           {supportAgent().identityId()});
        QCOMPARE(
            supportAgent()
                .postOnce("/platform-admin/staff/" + supportAgent().identityId() + "/removal", withReason())
                .outcome(),
            "409 platform.last_staff_required");
    }

    void theCommandNamesAnUnknownAccount()
    {
        const CommandResult result = TestServer::shared().run({"staff", "add", "ghost@example.test"});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.output.contains("No account has the address ghost@example.test"));
    }
};
ORGDESK_TEST(SupportTest)

} // namespace orgdesk::test

#include "SupportTest.moc"
