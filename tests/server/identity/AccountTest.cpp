#include "tests/server/identity/AccountCalls.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class AccountTest : public QObject
{
    Q_OBJECT

    HttpReply add(const Caller &person, const QString &identifier)
    {
        elevate(person);
        const HttpReply begun =
            person.post("/account/identifier-additions", addressed(identifier)).expect(202);
        return person.post("/account/identifier-confirmations", {{"challengeId", begun.text("challengeId")},
                                                                 {"code", m_server.codeSentTo(identifier)}});
    }

    static QString pathOfIdentifier(const HttpReply &account, int index)
    {
        return "/account/identifiers/"
               + account.data().value("identifiers")[index]["identifierId"].toString();
    }

    TestServer &m_server = TestServer::shared();

private slots:
    void aResetEndsEverySessionAndEveryOtherCode()
    {
        const Caller person = signUp();
        const QString first = askForReset(person.identifier).text("challengeId");
        const QString firstCode = m_server.codeSentTo(person.identifier);
        const QString second = askForReset(person.identifier).text("challengeId");
        const QString secondCode = m_server.codeSentTo(person.identifier);

        QCOMPARE(confirmReset(second, otherThan(secondCode)).outcome(), "422 identity.code_refused");
        QCOMPARE(confirmReset(second, secondCode).outcome(), "204");
        QCOMPARE(confirmReset(first, firstCode).status, 422);
        QCOMPARE(person.get("/account").status, 401);
        QCOMPARE(trySignIn(person.identifier).status, 401);
        QCOMPARE(trySignIn(person.identifier, NewPassword).status, 201);
        m_server.takeFromMessage(person.identifier, "(password of your Orgdesk account was changed)");
    }

    void aResetForNobodyAnswersTheSameAndSendsNothing()
    {
        const QString nobody = newEmail();
        QCOMPARE(withoutIds(askForReset(nobody)), withoutIds(askForReset(signUp().identifier).expect(202)));
        QCOMPARE(Sql("owner").integer(
                     "SELECT count(*) FROM identity.security_outbox_messages WHERE normalized_value = $1",
                     {nobody}),
                 0);
    }

    void oneStrangerCannotUseUpAPersonsResets()
    {
        const Caller person = signUp();
        const QHostAddress stranger = newAddress();
        for (int request = 0; request < 30; ++request)
            QCOMPARE(askForReset(person.identifier.toUpper(), stranger).status, request < 5 ? 202 : 429);
        for (int request = 5; request < 22; ++request)
            QCOMPARE(askForReset(person.identifier).status, request < 20 ? 202 : 429);
    }

    void oneStrangerCannotFillTheWhatsAppQueue()
    {
        const QHostAddress stranger = newAddress();
        for (int request = 0; request < 42; ++request)
            QCOMPARE(askForReset(QString("+5730055503%1").arg(10 + request), stranger).status,
                     request < 40 ? 202 : 429);
    }

    void aCodeServesOnlyItsOwnPurpose()
    {
        const QString address = newEmail();
        const HttpReply begun = Caller().post("/sign-ups", addressed(address, {{"password", Password}}));
        QCOMPARE(confirmReset(begun.text("challengeId"), m_server.codeSentTo(address)).status, 422);
    }

    void aChangeOfPasswordEndsTheOtherSessions()
    {
        const Caller person = signUp();
        const Caller elsewhere = anotherSession(person);
        const auto change = [&](const QString &current) {
            return person.post("/account/password-changes",
                               {{"currentPassword", current}, {"newPassword", NewPassword}});
        };
        QCOMPARE(change(NewPassword).outcome(), "403 identity.password_refused");
        QCOMPARE(elsewhere.get("/account").status, 200);
        QCOMPARE(change(Password).outcome(), "204");
        QCOMPARE(elsewhere.get("/account").status, 401);
        QCOMPARE(person.get("/account").status, 200);
        QCOMPARE(trySignIn(person.identifier, NewPassword).status, 201);
    }

    void aSecondAddressSignsInOnceItIsProved()
    {
        const Caller person = signUp();
        const QString phone = "+573005550101";
        QCOMPARE(person.post("/account/identifier-additions", addressed(phone)).outcome(),
                 "403 identity.elevation_required");
        QCOMPARE(add(person, phone).expect(201).data().value("identifiers")[1]["identifier"].toString(),
                 phone);
        QCOMPARE(trySignIn("+57 300 555 0101").status, 201);
        QCOMPARE(person.post("/account/identifier-additions", addressed(phone)).outcome(),
                 "409 identity.identifier_already_added");
    }

    void anAdditionRevealsNothingAndIsOnlyItsStartersToFinish()
    {
        const Caller person = signUp();
        const Caller other = signUp();
        const QString address = newEmail();
        elevate(person);
        const HttpReply free = person.post("/account/identifier-additions", addressed(address)).expect(202);
        QCOMPARE(withoutIds(person.post("/account/identifier-additions", addressed(other.identifier))),
                 withoutIds(free));

        const QJsonObject answer{{"challengeId", free.text("challengeId")},
                                 {"code", m_server.codeSentTo(address)}};
        QCOMPARE(other.post("/account/identifier-confirmations", answer).status, 422);
        QCOMPARE(person.post("/account/identifier-confirmations", answer).status, 201);
    }

    void twoRemovalsAtOnceLeaveOneAddress()
    {
        const Caller person = signUp();
        const HttpReply account = add(person, newEmail()).expect(201);
        QStringList outcomes;
        for (const HttpReply &reply : together({[&] { return person.remove(pathOfIdentifier(account, 0)); },
                                                [&] { return person.remove(pathOfIdentifier(account, 1)); }}))
            outcomes.append(reply.outcome());
        outcomes.sort();
        QCOMPARE(outcomes, QStringList({"204", "409 identity.last_identifier_required"}));
    }

    void aRemovedAddressCannotFinishAReset()
    {
        const Caller person = signUp();
        const HttpReply account = add(person, newEmail()).expect(201);
        const QString challenge = askForReset(person.identifier).text("challengeId");
        const QString code = m_server.codeSentTo(person.identifier);
        person.remove(pathOfIdentifier(account, 0)).expect(204);
        QCOMPARE(confirmReset(challenge, code).status, 422);
    }

    void theTeamSeesTheNameThatAPersonChose()
    {
        const Caller owner = newOwner();
        QCOMPARE(owner.patch("/account", {{"displayName", " Ana <Núñez> "}}).text("displayName"),
                 "Ana <Núñez>");
        QCOMPARE(owner.all("/memberships").first().value("displayName").toString(), "Ana <Núñez>");
    }

    void theRuntimeRoleSeesColleaguesButOnlyItsOwnCredentials()
    {
        const Caller owner = newOwner();
        hire(owner);
        signUp();
        Sql runtime("runtime");
        const auto counts = [&] {
            return runtime.text(R"(SELECT concat_ws(' ', (SELECT count(*) FROM identity.identities),
                (SELECT count(*) FROM identity.login_identifiers), (SELECT count(*) FROM identity.passwords),
                (SELECT count(DISTINCT identity_id) FROM identity.sessions)))");
        };
        QCOMPARE(counts(), "0 0 0 0");
        QCOMPARE(runtime.refusalOf("SELECT FROM identity.authentication_challenges"), "42501");
        QCOMPARE(runtime.refusalOf("SELECT identity.enqueue_notice(NULL, 'password_changed')"), "42501");
        runtime.beginAs(owner);
        QCOMPARE(counts(), "2 2 1 1");
    }
};
ORGDESK_TEST(AccountTest)

} // namespace orgdesk::test

#include "AccountTest.moc"
