#include "tests/server/identity/AccountCalls.h"
#include "tests/support/Authenticator.h"

#include <QTest>

namespace orgdesk::test {

class SecondFactorTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { TestServer::shared().resetClock(); }

    void codesAreThoseOfTheStandard()
    {
        // The test vectors of RFC 6238, appendix B.
        const QByteArray seed = QByteArray("1234567890").repeated(7);
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1111111109);
        QCOMPARE((server::Totp{seed.left(20), "SHA1", 8}).codeAt(time), "07081804");
        QCOMPARE((server::Totp{seed.left(32), "SHA256", 8}).codeAt(time), "68084774");
        QCOMPARE((server::Totp{seed.left(64), "SHA512", 8}).codeAt(time), "25091201");
    }

    void aClockMayBeOneStepOut()
    {
        const server::Totp totp{"12345678901234567890"};
        const QDateTime now = QDateTime::fromSecsSinceEpoch(3000);
        for (int steps = -2; steps <= 2; ++steps)
            QCOMPARE(totp.stepOf(totp.codeAt(now.addSecs(qint64(steps) * 30)), now).value_or(0),
                     std::abs(steps) < 2 ? 100 + steps : 0);
    }

    void anUnfinishedSetUpAsksForNothing()
    {
        const Caller person = signUp();
        elevate(person);
        const Authenticator app(person.post("/account/totp-enrolments").expect(201).text("uri"));
        QCOMPARE(person.post("/account/totp-confirmations", {{"totpCode", otherThan(app.code())}}).outcome(),
                 "403 identity.confirmation_totp_refused");
        QCOMPARE(trySignIn(person.identifier).status, 201);
    }

    void theCodeIsAskedForOnlyAfterTheRightPassword()
    {
        const Caller person = signUp();
        const Authenticator app = Authenticator::enrol(person);
        const QString code = app.nextCode();
        QCOMPARE(trySignIn(person.identifier, NewPassword, code).outcome(),
                 "401 identity.credentials_refused");
        QCOMPARE(trySignIn(person.identifier).outcome(), "401 identity.totp_required");
        QCOMPARE(trySignIn(person.identifier, Password, otherThan(code)).outcome(),
                 "401 identity.totp_refused");
        QCOMPARE(trySignIn(person.identifier, Password, code).outcome(), "201");
        QCOMPARE(person.post("/account/totp-enrolments").outcome(), "409 identity.totp_already_enrolled");
    }

    void aCodeWorksOnceEvenInARace()
    {
        const Caller person = signUp();
        const Authenticator app = Authenticator::enrol(person);
        for (const QString &code : {app.nextCode(), app.recoveryCodes[0].toUpper()}) {
            const auto signInWithCode = [&] { return trySignIn(person.identifier, Password, code); };
            const QList<HttpReply> replies = together({signInWithCode, signInWithCode});
            QCOMPARE(replies[0].status + replies[1].status, 201 + 401);
            QCOMPARE(
                person.post("/session/elevations", {{"password", Password}, {"totpCode", code}}).outcome(),
                "403 identity.confirmation_totp_refused");
        }
        QCOMPARE(person.get("/account").data().value("recoveryCodesLeft").toInt(), 9);
    }

    void newRecoveryCodesReplaceTheOld()
    {
        const Caller person = signUp();
        const Authenticator app = Authenticator::enrol(person);
        const QJsonValue renewed =
            person.post("/account/recovery-codes").expect(201).data().value("recoveryCodes");
        QCOMPARE(trySignIn(person.identifier, Password, app.recoveryCodes[0]).status, 401);
        QCOMPARE(trySignIn(person.identifier, Password, renewed[9]).status, 201);
    }

    void guessesAreLimitedThoughThePasswordIsRight()
    {
        const Caller person = signUp();
        const Authenticator app = Authenticator::enrol(person);
        const QHostAddress thief = newAddress();
        for (int guess = 0; guess < 12; ++guess)
            QCOMPARE(trySignIn(person.identifier, Password, "aaaaa-aaaaa", thief).status,
                     guess < 10 ? 401 : 429);
        QCOMPARE(trySignIn(person.identifier, Password, app.nextCode()).status, 201);
    }

    void aPasswordResetDoesNotGetPastIt()
    {
        const Caller person = signUp();
        Authenticator::enrol(person);
        const QString challenge = askForReset(person.identifier).text("challengeId");
        confirmReset(challenge, TestServer::shared().codeSentTo(person.identifier)).expect(204);
        QCOMPARE(trySignIn(person.identifier, NewPassword).outcome(), "401 identity.totp_required");
    }

    void turningItOffNeedsItAndTellsThePerson()
    {
        const Caller person = signUp();
        const Authenticator app = Authenticator::enrol(person);
        TestServer::shared().advanceClock(std::chrono::minutes(5));
        QCOMPARE(person.post("/session/elevations", {{"password", Password}}).outcome(),
                 "403 identity.confirmation_totp_required");
        person.post("/session/elevations", {{"password", Password}, {"totpCode", app.code()}}).expect(201);
        QCOMPARE(person.remove("/account/totp").status, 204);
        QCOMPARE(trySignIn(person.identifier).status, 201);
        TestServer::shared().takeFromMessage(person.identifier, "(no longer asks for a code)");
    }
};
ORGDESK_TEST(SecondFactorTest)

} // namespace orgdesk::test

#include "SecondFactorTest.moc"
