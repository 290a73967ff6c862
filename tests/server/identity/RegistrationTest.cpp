// Who gets an account and an organization, and how much mail one free account can make the server send.
#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

class RegistrationTest : public QObject
{
    Q_OBJECT

    std::optional<TestServer> m_public;

    static HttpReply askForCode(TestServer &server, const QString &address, const QString &token = {},
                                const QHostAddress &from = newAddress())
    {
        return Caller(server).call(
            "POST", "/sign-ups",
            {{"identifierType", address.contains('@') ? QString("email") : QString("phone")},
             {"identifier", address},
             {"password", Password},
             {"invitationToken", token}},
            {.from = from});
    }

private slots:
    void initTestCase()
    {
        m_public.emplace(QStringList{"--public-url", "https://orgdesk.example.test", "--allowed-domain",
                                     "Chain.Example", "--allowed-domain", "other.example"});
    }

    void aPublicServerGivesAStrangerTheSameAnswerAndNoMessage()
    {
        QCOMPARE(Caller(*m_public).get("/server").text("registration"), "invited");
        for (const QString &address :
             QStringList{newEmail(), "ana@notchain.example", "ana@chain.example.test", "+573001234567"})
            QCOMPARE(askForCode(*m_public, address).outcome(), "202");
        QCOMPARE(Sql("owner", *m_public).integer("SELECT count(*) FROM identity.security_outbox_messages"),
                 0);
    }

    void theOperatorLetsTheFirstOwnerInWhoInvitesTheRest()
    {
        const QString address = newEmail();
        QVERIFY(m_public->command({"staff", "add", address}).contains("it may sign up"));
        const Caller owner = foundOrganization(signUp(*m_public, address), "unlimited");
        const Caller member = hire(owner);
        QCOMPARE(member.postOnce("/organizations", provisioning(member)).outcome(),
                 "403 platform.founding_for_staff");

        const QString second = newEmail();
        const QString invitation = invite(owner, second).text("invitationId");
        const QString challenge = askForCode(*m_public, second).text("challengeId");
        const QString code = m_public->codeSentTo(second);
        owner.post("/invitations/" + invitation + "/revocation").expect(200);
        QCOMPARE(Caller(*m_public)
                     .post("/sign-up-confirmations", {{"challengeId", challenge}, {"code", code}})
                     .code(),
                 "identity.code_refused");
    }

    void anAllowedDomainSignsUpAndIsNotStaff()
    {
        for (const QString &address : QStringList{"ana@chain.example", "bo@other.example"})
            QCOMPARE(signUp(*m_public, address).get("/platform-admin/staff").status, 403);
    }

    void theOperatorsWordLastsADay()
    {
        m_public->command({"staff", "add", "late@chain.example"});
        m_public->advanceClock(std::chrono::hours(25));
        QCOMPARE(signUp(*m_public, "late@chain.example").get("/platform-admin/staff").status, 403);
    }

    void itCanBeOpenedAndAMistypedModeStopsTheStart()
    {
        TestServer open(
            m_public->replicaFlags()
            + QStringList{"--public-url", "https://orgdesk.example.test", "--registration", "open"});
        QVERIFY(!newOwner(open).organizationId.isEmpty());
        QVERIFY(m_public
                    ->run(m_public->replicaFlags()
                          + QStringList{"serve", "--registration", "invite", "--listen",
                                        QString("127.0.0.1:%1").arg(freePort())})
                    .errors.contains("--registration must be"));
    }

    void aFreeAccountFoundsTenOrganizationsAndSendsSixtyInvitationsADay()
    {
        const Caller person = signUp();
        QList<Caller> organizations;
        while (organizations.size() < 10)
            organizations << foundOrganization(person);
        const HttpReply eleventh = person.postOnce("/organizations", provisioning(person));
        QCOMPARE(eleventh.outcome(), "429 platform.founding_limit_reached");
        QVERIFY(eleventh.headers["retry-after"].toInt() > 23 * 3600);

        for (int count = 0; count < 60; ++count)
            invite(organizations[count / 15], newEmail()).expect(201);
        QCOMPARE(invite(organizations[9], newEmail()).outcome(), "429 identity.invitation_rate_limited");
        const QByteArray file = "email,role,place\n" + newEmail().toLatin1() + ",cashier,*\n";
        QCOMPARE(
            organizations[9].send("POST", "/imports/team", file).json()["problems"][0]["code"].toString(),
            "identity.invitation_rate_limited");

        overrideLimit(organizations[9], "identity.daily_invitations", 100);
        QCOMPARE(invite(organizations[9], newEmail()).status, 201);
    }

    void invitedPeopleBehindOneAddressAreCountedByTheirInvitations()
    {
        const QHostAddress shop = newAddress();
        const QString address = newEmail();
        invite(newOwner(), address).expect(201);
        const QString token = TestServer::shared().tokenSentTo(address);
        int asked = 0;
        while (Caller()
                   .call("POST", "/password-resets",
                         {{"identifierType", "email"}, {"identifier", newEmail()}}, {.from = shop})
                   .status
               == 202)
            QVERIFY(++asked <= 120);

        QCOMPARE(askForCode(TestServer::shared(), address, {}, shop).status, 429);
        QCOMPARE(askForCode(TestServer::shared(), newEmail(), token, shop).status, 429);
        QCOMPARE(askForCode(TestServer::shared(), address, token, shop).status, 202);
    }

    void theFirstAccountOfTheAppsOwnServerNeedsNoCodeAndGetsARecoveryKey()
    {
        QJsonObject body{{"identifierType", "email"}, {"identifier", newEmail()}, {"password", Password}};
        QCOMPARE(Caller().post("/first-account", body).outcome(), "403 identity.own_server_only");

        TestServer own({"--first-account-is-staff"});
        Caller owner(own);
        QVERIFY(owner.get("/server").data()["awaitsFirstAccount"].toBool());
        QCOMPARE(
            owner.call("POST", "/first-account", body, {.headers = {{"Origin", "https://elsewhere.example"}}})
                .status,
            403);
        const HttpReply first = owner.post("/first-account", body).expect(201);
        owner.accessToken = first.text("accessToken");
        QCOMPARE(owner.get("/platform-admin/staff").status, 200);
        QVERIFY(!owner.get("/server").data()["awaitsFirstAccount"].toBool());
        QCOMPARE(owner.post("/first-account", body).outcome(), "409 identity.first_account_exists");
        QVERIFY(!owner.post("/sessions", body).expect(201).data().contains("recoveryKey"));

        body["password"] = "new-" + Password;
        const auto recover = [&](const QString &key) {
            QJsonObject withKey = body;
            withKey["recoveryKey"] = key;
            return Caller(own).post("/password-recoveries", withKey);
        };
        QCOMPARE(recover("2345-2345-2345-2345-2345-2345").outcome(), "422 identity.recovery_key_refused");
        const QString next =
            recover(first.text("recoveryKey").toUpper().replace('-', ' ')).expect(201).text("recoveryKey");
        QCOMPARE(owner.get("/account").status, 401);
        QCOMPARE(owner.post("/sessions", body).status, 201);
        QCOMPARE(recover(first.text("recoveryKey")).status, 422);
        QCOMPARE(recover(next).status, 201);
    }
};
ORGDESK_TEST(RegistrationTest)

} // namespace orgdesk::test

#include "RegistrationTest.moc"
