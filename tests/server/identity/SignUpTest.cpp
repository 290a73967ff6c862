#include "tests/server/identity/AccountCalls.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class SignUpTest : public QObject
{
    Q_OBJECT

    static HttpReply begin(const QString &identifier, const QString &password = Password,
                           const CallOptions &options = {})
    {
        return Caller().call("POST", "/sign-ups", addressed(identifier, {{"password", password}}), options);
    }

    static HttpReply confirm(const HttpReply &begun, const QString &code)
    {
        return Caller().post("/sign-up-confirmations",
                             {{"challengeId", begun.text("challengeId")}, {"code", code}});
    }

    TestServer &m_server = TestServer::shared();

private slots:
    void cleanup() { m_server.resetClock(); }

    void noAccountExistsUntilTheCodeIsEntered()
    {
        const QString address = newEmail();
        const HttpReply begun = begin(address.toUpper()).expect(202);
        QCOMPARE(trySignIn(address).outcome(), "401 identity.credentials_refused");

        const QString code = m_server.codeSentTo(address);
        QCOMPARE(confirm(begun, code.left(3) + u' ' + code.mid(3)).outcome(), "201");
        QCOMPARE(trySignIn(address).outcome(), "201");
        QCOMPARE(confirm(begun, code).outcome(), "422 identity.code_refused");
    }

    void aTakenAddressAnswersLikeAFreeOneAndOnlyItsOwnerIsTold()
    {
        const Caller person = signUp();
        const HttpReply taken = begin(person.identifier, NewPassword);
        const QString address = newEmail();
        const HttpReply free = begin(address, NewPassword).expect(202);
        const QString wrong = otherThan(m_server.codeSentTo(address));

        QCOMPARE(withoutIds(taken), withoutIds(free));
        QCOMPARE(withoutIds(confirm(taken, wrong)), withoutIds(confirm(free, wrong)));
        m_server.takeFromMessage(person.identifier, "(already belongs to your account)");
        QCOMPARE(trySignIn(person.identifier).outcome(), "201");
    }

    void aStrangersSignUpNeitherCancelsMineNorSetsMyPassword()
    {
        const QString address = newEmail();
        const HttpReply mine = begin(address);
        const QString myCode = m_server.codeSentTo(address);
        const HttpReply theirs = begin(address, NewPassword);
        const QString theirCode = m_server.codeSentTo(address);

        QCOMPARE(confirm(mine, myCode).outcome(), "201");
        QCOMPARE(confirm(theirs, theirCode).outcome(), "422 identity.code_refused");
        QCOMPARE(trySignIn(address, NewPassword).status, 401);
    }

    void aCodeTakesFiveAttempts_data()
    {
        QTest::addColumn<int>("wrongOnes");
        QTest::addColumn<int>("status");
        QTest::newRow("right at the fifth") << 4 << 201;
        QTest::newRow("right at the sixth") << 5 << 422;
    }

    void aCodeTakesFiveAttempts()
    {
        QFETCH(int, wrongOnes);
        const QString address = newEmail();
        const HttpReply begun = begin(address);
        const QString code = m_server.codeSentTo(address);
        together(
            QList<std::function<HttpReply()>>(wrongOnes, [&] { return confirm(begun, otherThan(code)); }));
        QTEST(confirm(begun, code).status, "status");
    }

    void aCodeExpires()
    {
        const QString address = newEmail();
        const HttpReply begun = begin(address);
        const QString code = m_server.codeSentTo(address);
        m_server.advanceClock(std::chrono::minutes(10));
        QCOMPARE(confirm(begun, code).outcome(), "422 identity.code_refused");
    }

    void aWeakPasswordIsRefusedByItsField()
    {
        for (const QString &password : {QString("nine-char"), QString("abababababab"), QString(201, u'x')}) {
            const HttpReply reply = begin(newEmail(), password);
            QCOMPARE(reply.outcome(), "400 foundation.validation_failed");
            QCOMPARE(reply.json().value("errors")[0]["field"].toString(), "password");
        }
    }

    void anAccentCountsTheSameHoweverItWasComposed()
    {
        const QString address = newEmail();
        const QString password = "contraseña de café";
        const HttpReply begun = begin(address, password.normalized(QString::NormalizationForm_D));
        confirm(begun, m_server.codeSentTo(address)).expect(201);
        QCOMPARE(trySignIn(address, password).outcome(), "201");
    }

    void theCodeComesInTheCallersLanguage()
    {
        const QString address = newEmail();
        begin(address, Password, {.headers = {{"Accept-Language", "fr-FR, pt-BR;q=0.8, en;q=0.5"}}})
            .expect(202);
        QCOMPARE(m_server.takeFromMessage(address, R"(expira em ([^.]+)\.)"), "10 minutos");
    }

    void onlyTheFirstAccountOfALocalServerIsStaff()
    {
        TestServer local({"--first-account-is-staff"});
        QCOMPARE(signUp(local).get("/platform-admin/mail-settings").outcome(), "200");
        QCOMPARE(signUp(local).get("/platform-admin/mail-settings").outcome(), "403 platform.staff_required");
    }
};
ORGDESK_TEST(SignUpTest)

} // namespace orgdesk::test

#include "SignUpTest.moc"
