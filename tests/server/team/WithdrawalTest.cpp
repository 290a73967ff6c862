// Nobody who is removed, or who loses a right, keeps a way in that they made with it.
#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

class WithdrawalTest : public QObject
{
    Q_OBJECT

    struct Sent
    {
        QString id;
        QString address;
        QString token;
    };

    Caller m_owner;
    Caller m_manager; // of the unit
    QString m_lead;
    QString m_unit;
    QString m_outlet;

    Sent send(const Caller &sender, const QString &role) const
    {
        const QString address = newEmail();
        const QString id =
            invite(sender, address, role, scopeAt("outlet", m_outlet)).expect(201).text("invitationId");
        return {id, address, sender.server->tokenSentTo(address)};
    }

    static QString accept(const Sent &sent)
    {
        return acceptInvitation(signUp(TestServer::shared(), sent.address), sent.token).outcome();
    }

    QString stateOf(const Sent &sent) const
    {
        return m_owner.all("/invitations", {{"state", "revoked"}, {"invitationId", sent.id}})
            .value(0)["state"]
            .toString("not revoked");
    }

    // Answers the address's id.
    static QString addAddress(const Caller &person, const QString &address)
    {
        elevate(person);
        const QString challenge =
            person
                .post("/account/identifier-additions", {{"identifierType", "email"}, {"identifier", address}})
                .expect(202)
                .text("challengeId");
        return person
            .post("/account/identifier-confirmations",
                  {{"challengeId", challenge}, {"code", person.server->codeSentTo(address)}})
            .expect(201)
            .data()
            .value("identifiers")[1]["identifierId"]
            .toString();
    }

    static void block(const Caller &person)
    {
        Sql("owner").query("UPDATE identity.identities SET status = 'blocked' WHERE id = $1",
                           {person.identityId()});
    }

private slots:
    void init()
    {
        m_owner = newOwner(TestServer::shared(), "unlimited");
        m_lead = addAreaManagerRole(m_owner);
        m_unit = addBusinessUnit(m_owner);
        m_outlet = addOutlet(m_owner, {{"businessUnitId", m_unit}});
        m_manager = hire(m_owner, m_lead, scopeAt("business_unit", m_unit));
    }

    void anInvitationGoesWithItsSendersRight_data()
    {
        QTest::addColumn<QString>("loss");
        for (const char *loss : {"removed", "suspended", "left", "role taken", "role moved", "role retired",
                                 "permission taken", "outlet reassigned", "account blocked"})
            QTest::newRow(loss) << QString::fromLatin1(loss);
    }

    void anInvitationGoesWithItsSendersRight()
    {
        QFETCH(QString, loss);
        const Sent sent = send(m_manager, m_lead);
        const QString role = "/roles/" + roleId(m_owner, m_lead);
        const QString held = assignmentPath(m_owner, m_manager, m_lead);
        const QHash<QString, std::function<void()>> losses{
            {"removed", [&] { m_owner.post(memberPath(m_manager, "termination")).expect(200); }},
            {"suspended", [&] { m_owner.post(memberPath(m_manager, "suspension")).expect(200); }},
            {"left", [&] { m_manager.post("/membership/termination").expect(200); }},
            {"role taken", [&] { m_owner.remove(held).expect(200); }},
            {"role moved",
             [&] {
                 m_owner.patch(held + "/scope", {{"scope", scopeAt("outlet", addOutlet(m_owner))}})
                     .expect(200);
             }},
            {"role retired", [&] { m_owner.post(role + "/retirement").expect(200); }},
            {"permission taken",
             [&] {
                 m_owner.patch(role, {{"permissionCodes", QJsonArray()}}).expect(200);
             }},
            {"outlet reassigned",
             [&] {
                 m_owner
                     .post("/outlets/" + m_outlet + "/business-unit-assignments",
                           {{"businessUnitId", addBusinessUnit(m_owner)}})
                     .expect(201);
             }},
            {"account blocked", [&] { block(m_manager); }}};
        losses[loss]();

        QCOMPARE(stateOf(sent), "revoked");
        QCOMPARE(accept(sent), "409 identity.invitation_closed");
        QCOMPARE(auditTrail(m_owner, "identity.invitation.revoked"),
                 QStringList{"success sender_lost_right"});
    }

    void itStaysWhileTheSenderKeepsTheRight()
    {
        const Sent sent = send(m_manager, m_lead);
        m_owner
            .patch(assignmentPath(m_owner, m_manager, m_lead) + "/scope",
                   {{"scope", scopeAt("outlet", m_outlet)}})
            .expect(200);
        m_owner.call("POST", memberPath(m_manager, "termination"), {}, {.query = {{"dryRun", "true"}}})
            .expect(200);
        QCOMPARE(accept(sent), "201");
    }

    void anOwnersOfferWithoutPermissionsOutlivesThem()
    {
        const Caller partner = hireCoOwner(m_owner);
        const Sent plain = send(partner, "cashier");
        const Sent powerful = send(partner, m_lead);
        m_owner.post(memberPath(partner, "termination")).expect(200);
        QCOMPARE(accept(powerful), "409 identity.invitation_closed");
        QCOMPARE(accept(plain), "201");
    }

    void theCommandListsWhatGoesAndAnotherCanSendItAgain()
    {
        const Sent sent = send(m_manager, "cashier");
        for (const char *dryRun : {"true", "false"}) {
            const HttpReply reply = m_owner.call("POST", memberPath(m_manager, "suspension"), {},
                                                 {.query = {{"dryRun", QString::fromLatin1(dryRun)}}});
            QCOMPARE(valuesOf(reply.meta().value("withdrawn")["invitations"].toArray(), "invitationId"),
                     QStringList{sent.id});
        }
        const QString reissue = "/invitations/" + sent.id + "/reissue";
        const QString again = m_owner.post(reissue).expect(201).text("invitationId");
        QCOMPARE(m_owner.post(reissue).text("invitationId"), again);
        QCOMPARE(accept({again, sent.address, m_owner.server->tokenSentTo(sent.address)}), "201");
    }

    void anInvitationToAnotherAddressOfTheirsGoesWithTheMembership()
    {
        const Sent sent = send(m_owner, "cashier");
        addAddress(m_manager, sent.address);
        m_owner.post(memberPath(m_manager, "termination")).expect(200);
        QCOMPARE(stateOf(sent), "revoked");
        QCOMPARE(acceptInvitation(m_manager, sent.token).outcome(), "409 identity.invitation_closed");
    }

    void norDoesAnAddressThatTheyAddAfterwardsLetThemIn()
    {
        const Sent sent = send(m_owner, "cashier");
        m_owner.post(memberPath(m_manager, "termination")).expect(200);
        addAddress(m_manager, sent.address);
        QCOMPARE(acceptInvitation(m_manager, sent.token).outcome(), "409 identity.invitation_closed");
    }

    void norDoesASecondAccountMadeWithAnAddressThatTheyGaveUp()
    {
        const Sent sent = send(m_owner, "cashier");
        m_manager.remove("/account/identifiers/" + addAddress(m_manager, sent.address)).expect(204);
        QCOMPARE(accept(sent), "409 identity.invitation_closed");
    }

    void aRemovedOwnersKeysAndWebhooksStop()
    {
        const Caller partner = hireCoOwner(m_owner);
        const auto addKey = [](const Caller &owner, const QString &name) {
            elevate(owner);
            return owner
                .post("/api-keys", {{"name", name}, {"permissionCodes", QJsonArray{"identity.team.manage"}}})
                .expect(201)
                .text("apiKey");
        };
        const QString theirs = addKey(partner, "Theirs");
        const QString ours = addKey(m_owner, "Ours");
        // It wants an event that never happens, so nothing is sent to the address.
        const QString webhook = partner
                                    .post("/webhooks", {{"url", "https://hooks.example.test/"},
                                                        {"eventTypes", QJsonArray{"organization.archived"}}})
                                    .expect(201)
                                    .text("webhookId");
        const auto webhookStatus = [&] { return m_owner.get("/webhooks").list().at(0)["status"].toString(); };

        const QJsonValue withdrawn =
            m_owner.post(memberPath(partner, "termination")).meta().value("withdrawn");
        QCOMPARE(withdrawn["apiKeys"].toArray(), QJsonArray{"Theirs"});
        QCOMPARE(withdrawn["webhooks"].toArray(), QJsonArray{"https://hooks.example.test/"});
        QCOMPARE(Caller().post("/api-key-tokens", {{"apiKey", theirs}}).status, 401);
        QCOMPARE(Caller().post("/api-key-tokens", {{"apiKey", ours}}).status, 201);
        QCOMPARE(webhookStatus(), "paused");

        m_owner.post("/webhooks/" + webhook + "/resumption").expect(200);
        Sql("worker").query("SELECT identity.withdraw_all_unbacked()");
        QCOMPARE(webhookStatus(), "active");
    }

    void aBlockedOwnerDoesNotCountAsTheRequiredOne()
    {
        const Caller waiter = hire(m_owner, "cashier", scopeAt("outlet", m_outlet));
        block(hireCoOwner(m_owner));
        QCOMPARE(m_owner.post("/membership/termination").outcome(),
                 "409 identity.last_administrator_required");
        QCOMPARE(m_owner.remove(assignmentPath(m_owner, m_owner, "organization_owner")).status, 409);
        QCOMPARE(m_owner.get("/overview").data()["ownerTotal"].toInt(), 1);

        block(m_owner);
        QCOMPARE(m_manager.post(memberPath(waiter, "suspension")).status, 200);
    }

    void aRightThatEndsByTheCalendarTakesItsInvitationsToo()
    {
        const QDate today = Sql("owner").query("SELECT reference.now()::date").one().date();
        m_owner
            .post("/outlets/" + m_outlet + "/business-unit-assignments",
                  {{"businessUnitId", addBusinessUnit(m_owner)},
                   {"validFrom", today.addDays(2).toString(Qt::ISODate)}})
            .expect(201);
        const Sent sent = send(m_manager, "cashier");
        letTimePass(std::chrono::hours(72), {&m_owner});
        QCOMPARE(accept(sent), "409 identity.invitation_closed");
        Sql("worker").query("SELECT identity.withdraw_all_unbacked()");
        QCOMPARE(stateOf(sent), "revoked");
    }
};
ORGDESK_TEST(WithdrawalTest)

} // namespace orgdesk::test

#include "WithdrawalTest.moc"
