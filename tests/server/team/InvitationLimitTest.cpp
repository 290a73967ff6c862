#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

using namespace std::chrono_literals;

namespace orgdesk::test {

class InvitationLimitTest : public QObject
{
    Q_OBJECT

    // Whole hours from the invitation until its message may be sent.
    static qint64 delayOf(const HttpReply &invited)
    {
        return Sql("owner").integer(R"(SELECT CASE WHEN attempts > 0 THEN 0
                                              ELSE round(extract(epoch FROM available_at - created_at) / 3600) END
                                       FROM identity.security_outbox_messages WHERE invitation_id = $1)",
                                    {invited.expect(201).text("invitationId")});
    }

private slots:
    void openInvitationsAreCappedByThePlan()
    {
        Caller owner = newOwner();
        QString last;
        for (int count = 0; count < 20; ++count)
            last = invite(owner, newEmail()).expect(201).text("invitationId");
        QCOMPARE(invite(owner, newEmail()).outcome(), "409 identity.invitation_pending_limit_reached");

        letTimePass(1h, {&owner});
        last = owner.post("/invitations/" + last + "/reissue").expect(201).text("invitationId");
        owner.post("/invitations/" + last + "/revocation").expect(200);
        QCOMPARE(invite(owner, newEmail()).outcome(), "201");
    }

    void theThirtyFirstInvitationOfADayWaitsForTheOldest()
    {
        Caller owner = newOwner();
        overrideLimit(owner, "identity.pending_invitations", 100);
        invite(owner, newEmail()).expect(201);
        letTimePass(20h, {&owner});
        for (int count = 1; count < 30; ++count)
            invite(owner, newEmail()).expect(201);

        const HttpReply refused = invite(owner, newEmail());
        QCOMPARE(refused.outcome(), "429 identity.invitation_rate_limited");
        const std::chrono::seconds wait(refused.headers["retry-after"].toInt());
        QVERIFY(wait > 3h && wait <= 4h);

        letTimePass(wait, {&owner});
        QCOMPARE(invite(owner, newEmail()).outcome(), "201");
        QCOMPARE(invite(owner, newEmail()).status, 429);
    }

    void revokingDoesNotResetAnAddressesHour()
    {
        const Caller owner = newOwner();
        const QString address = newEmail();
        owner.post("/invitations/" + invite(owner, address).text("invitationId") + "/revocation").expect(200);
        QCOMPARE(invite(owner, address).outcome(), "429 identity.invitation_rate_limited");
    }

    void aFourthOrganizationsMessageWaitsButNeverOutlivesItsInvitation()
    {
        const Caller person = signUp();
        const QString address = newEmail();
        for (int count = 0; count < 3; ++count)
            QCOMPARE(delayOf(invite(foundOrganization(person), address)), 0);

        const Caller fourth = foundOrganization(person);
        const HttpReply deferred = invite(fourth, address);
        QCOMPARE(delayOf(deferred), 24);
        QCOMPARE(fourth.get("/invitations").list().at(0)["deliveryState"], "pending");

        const Caller fifth = foundOrganization(signUp());
        const QJsonObject offer{{"roleId", roleId(fifth, "cashier")}, {"scope", everywhere()}};
        QCOMPARE(delayOf(fifth.post("/invitations", {{"identifierType", "email"},
                                                     {"identifier", address},
                                                     {"roles", QJsonArray{offer}},
                                                     {"expiresInDays", 1}})),
                 23);

        fourth.post("/invitations/" + deferred.text("invitationId") + "/revocation").expect(200);
        QCOMPARE(Sql("owner").text("SELECT last_failure_class FROM identity.security_outbox_messages "
                                   "WHERE invitation_id = $1 AND sealed_secret IS NULL",
                                   {deferred.text("invitationId")}),
                 "invitation_revoked");
    }

    void withdrawnMessagesDelayNobody()
    {
        const Caller person = signUp();
        const QString address = newEmail();
        for (int count = 0; count < 3; ++count) {
            // In one transaction, so that the message is withdrawn before any worker can see it.
            const Caller hostile = foundOrganization(person);
            Sql sql("runtime");
            sql.beginAs(hostile);
            sql.query(R"(SELECT identity.revoke_invitation((identity.invite(
                             gen_random_uuid(), $1, ARRAY[($2, 'organization', NULL, false, NULL)::identity.offer], 7,
                             sha256(random()::text::bytea), 'sealed')).invitation_id))",
                      {address, roleId(hostile, "cashier")});
            sql.commit();
        }
        QCOMPARE(delayOf(invite(newOwner(), address)), 0);
    }

    void commandsAreCountedForEachPersonWithoutDryRunsOrRefusedCallers()
    {
        const Caller owner = newOwner(TestServer::shared(), "unlimited");
        const Caller colleague = hireCoOwner(owner);
        Caller stranger = newOwner();
        stranger.organizationId = owner.organizationId;
        const CallOptions office;
        CallOptions rehearsal = office;
        rehearsal.query.insert("dryRun", "true");
        for (int count = 0; count < 25; ++count) {
            QCOMPARE(stranger.call("POST", "/invitations", {}, office).status, 403);
            QCOMPARE(colleague.call("POST", "/invitations", {}, rehearsal).status, 400);
        }
        for (int count = 0; count < 1000; ++count)
            QCOMPARE(colleague.call("POST", "/invitations", {}, office).status, 400);
        const HttpReply refused = colleague.post("/invitations");
        QCOMPARE(refused.outcome(), "429 rate_limit.exceeded");
        QVERIFY(refused.headers["retry-after"].toInt() > 0);
        QCOMPARE(owner.call("POST", "/invitations", {}, office).status, 400);
    }

    void guessesAreCountedByAddressAndRealTokensByToken()
    {
        const Caller owner = newOwner();
        const CallOptions shop;
        const auto preview = [&](const QString &token) {
            return Caller().call("POST", "/invitation-previews", {{"token", token}}, shop).outcome();
        };
        const auto newToken = [&] {
            const QString address = newEmail();
            invite(owner, address).expect(201);
            return owner.server->tokenSentTo(address);
        };

        const QString token = newToken();
        for (int count = 0; count < 20; ++count) {
            QCOMPARE(preview(token), "200");
            QCOMPARE(preview(QString::number(count).leftJustified(43, 'g')),
                     "404 identity.invitation_not_found");
        }
        QCOMPARE(preview(QString(43, 'h')), "429 rate_limit.exceeded");
        QCOMPARE(previewInvitation(Caller(), token).outcome(), "429 rate_limit.exceeded");
        QCOMPARE(preview(newToken()), "200");
    }
};

ORGDESK_TEST(InvitationLimitTest)

} // namespace orgdesk::test

#include "InvitationLimitTest.moc"
