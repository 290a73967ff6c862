#include "tests/server/identity/AccountCalls.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class SessionTest : public QObject
{
    Q_OBJECT

    static HttpReply refresh(const QString &token)
    {
        return Caller().post("/session/refresh", {{"refreshToken", token}});
    }

    TestServer &m_server = TestServer::shared();

private slots:
    void cleanup() { m_server.resetClock(); }

    void anUnknownAccountAWrongPasswordAndABlockedAccountAnswerAlike()
    {
        const Caller person = signUp();
        const HttpReply wrong = trySignIn(person.identifier, NewPassword);
        QCOMPARE(wrong.outcome(), "401 identity.credentials_refused");
        QCOMPARE(withoutIds(trySignIn(newEmail())), withoutIds(wrong));

        Sql("owner").query("UPDATE identity.identities SET status = 'blocked' WHERE id = $1",
                           {person.identityId()});
        QCOMPARE(withoutIds(trySignIn(person.identifier)), withoutIds(wrong));
        QCOMPARE(refresh(person.refreshToken).status, 401);
    }

    void oneStrangerIsStoppedWithoutLockingTheOwnerOut()
    {
        const Caller person = signUp();
        const QHostAddress stranger = newAddress();
        for (int guess = 0; guess < 110; ++guess)
            QCOMPARE(trySignIn(person.identifier, NewPassword, {}, stranger).status, guess < 10 ? 401 : 429);

        const HttpReply lucky = trySignIn(person.identifier, Password, {}, stranger);
        QCOMPARE(lucky.outcome(), "429 rate_limit.exceeded");
        QVERIFY(lucky.headers["retry-after"].toInt() > 0);
        QCOMPARE(trySignIn(person.identifier).outcome(), "201");
    }

    void manyAddressesMeetACeilingThatAResetLifts()
    {
        const Caller person = signUp();
        for (int guess = 0; guess < 100; ++guess)
            QCOMPARE(trySignIn(person.identifier, NewPassword).status, 401);
        QCOMPARE(trySignIn(person.identifier).status, 429);

        const QString challenge = askForReset(person.identifier).text("challengeId");
        confirmReset(challenge, m_server.codeSentTo(person.identifier)).expect(204);
        QCOMPARE(trySignIn(person.identifier, NewPassword).outcome(), "201");
    }

    void aLostRefreshReplyCanBeAskedForAgain()
    {
        const Caller person = signUp();
        const QList<HttpReply> replies = together(
            {[&] { return refresh(person.refreshToken); }, [&] { return refresh(person.refreshToken); }});
        const QString next = replies[0].expect(200).text("refreshToken");
        QVERIFY(next != person.refreshToken);
        QCOMPARE(replies[1].text("refreshToken"), next);
        QCOMPARE(refresh(next).outcome(), "200");
    }

    void aLateReuseEndsTheSession()
    {
        const Caller person = signUp();
        const QString next = refresh(person.refreshToken).expect(200).text("refreshToken");
        m_server.advanceClock(std::chrono::seconds(31));
        QCOMPARE(refresh(person.refreshToken).outcome(), "401 identity.session_required");
        QCOMPARE(refresh(next).status, 401);
        QCOMPARE(person.get("/account").status, 401);
    }

    void anAlteredRefreshTokenEndsNothing()
    {
        const Caller person = signUp();
        for (const QString &token :
             {otherThan(person.refreshToken), person.refreshToken.chopped(2), person.accessToken.left(90)})
            QCOMPARE(refresh(token).outcome(), "401 identity.session_required");
        QCOMPARE(refresh(person.refreshToken).outcome(), "200");
    }

    void aSessionLastsWhileItIsUsed()
    {
        Caller person = signUp();
        for (int month = 0; month < 2; ++month) {
            m_server.advanceClock(std::chrono::days(29));
            QCOMPARE(person.get("/account").status, 401);
            const HttpReply tokens = refresh(person.refreshToken).expect(200);
            person.accessToken = tokens.text("accessToken");
            person.refreshToken = tokens.text("refreshToken");
            QCOMPARE(person.get("/account").status, 200);
        }
        m_server.advanceClock(std::chrono::days(30));
        QCOMPARE(refresh(person.refreshToken).status, 401);
    }

    void signingOutEndsBothTokens()
    {
        const Caller person = signUp();
        QCOMPARE(person.remove("/session").status, 204);
        QCOMPARE(person.get("/account").status, 401);
        QCOMPARE(refresh(person.refreshToken).status, 401);
    }

    void elevationHoldsForOneSessionAndFiveMinutes()
    {
        const Caller person = signUp();
        const Caller elsewhere = anotherSession(person);
        QCOMPARE(person.post("/session/elevations", {{"password", NewPassword}}).outcome(),
                 "403 identity.password_refused");
        QCOMPARE(person.remove("/account/totp").outcome(), "403 identity.elevation_required");
        elevate(person);
        QCOMPARE(person.remove("/account/totp").status, 204);
        QCOMPARE(elsewhere.remove("/account/totp").status, 403);
        m_server.advanceClock(std::chrono::minutes(5));
        QCOMPARE(person.remove("/account/totp").status, 403);
    }

    void aPersonListsAndEndsOnlyTheirOwnSessions()
    {
        const Caller person = signUp();
        const Caller second = anotherSession(person);
        const Caller third = anotherSession(person);
        const QList<QJsonObject> sessions = person.all("/sessions");
        QCOMPARE(sessions.size(), 3);
        QVERIFY(sessions[2]["current"].toBool() && !sessions[0]["current"].toBool());

        const QString newest = "/sessions/" + sessions[0]["sessionId"].toString();
        QCOMPARE(signUp().remove(newest).outcome(), "404 identity.session_not_found");
        QCOMPARE(person.remove(newest).status, 204);
        QCOMPARE(third.get("/account").status, 401);
        QCOMPARE(second.get("/account").status, 200);

        QCOMPARE(person.remove("/sessions").status, 204);
        QCOMPARE(second.get("/account").status, 401);
        QCOMPARE(person.all("/sessions").size(), 1);
    }
};
ORGDESK_TEST(SessionTest)

} // namespace orgdesk::test

#include "SessionTest.moc"
