#include "api/contract/SignInPolicy.h"
#include "tests/server/identity/AccountCalls.h"
#include "tests/support/Authenticator.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

class SignInPolicyTest : public QObject
{
    Q_OBJECT

    static constexpr char Path[] = "/organization/sign-in-policy";

    static HttpReply set(const Caller &owner, const SignInPolicy &policy)
    {
        return owner.call("PUT", Path, policy.toJson());
    }

    // Such as "6 digits for 10 minutes".
    static QString resetCodeOf(const Caller &person)
    {
        askForReset(person.identifier).expect(202);
        const QString text =
            person.server->takeFromMessage(person.identifier, R"((\d{6,}\s+It expires in \d+ minutes))")
                .simplified();
        return QString("%1 digits for %2").arg(text.indexOf(u' ')).arg(text.section(u' ', -2));
    }

private slots:
    void cleanup() { TestServer::shared().resetClock(); }

    void onlyAnOwnerSetsItAndOnlyWithinBounds()
    {
        const Caller owner = newOwner();
        QCOMPARE(owner.get(Path).data(), SignInPolicy().toJson());
        QCOMPARE(set(hire(owner), {.codeLength = 8}).outcome(), "403 organization.action_forbidden");
        for (const SignInPolicy::Rule &rule : SignInPolicy::rules()) {
            for (const int value : {rule.minimum - 1, rule.maximum + 1}) {
                SignInPolicy policy;
                policy.*rule.value = value;
                QCOMPARE(set(owner, policy).status, 400);
            }
        }
        QCOMPARE(set(owner, {.totpAlgorithm = "MD5"}).status, 400);
        set(owner, {.codeLength = 8}).expect(200);
        set(owner, {.codeLength = 8}).expect(200);
        QCOMPARE(newOwner().get(Path).data(), SignInPolicy().toJson());
        QCOMPARE(
            Sql("owner").text(
                R"(SELECT string_agg(outcome || ' ' || changes, ', ' ORDER BY position) FROM audit.records
                                      WHERE organization_id = $1 AND action = 'identity.sign_in_policy.changed')",
                {owner.organizationId}),
            R"(denied [], success [{"after": 8, "before": 6, "attribute": "sign_in_policy.code_length"}])");
    }

    void aPersonGetsTheStrictestOfTheirActiveMemberships()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        set(owner, {.codeLength = 9, .codeLifetimeMinutes = 30}).expect(200);
        QCOMPARE(resetCodeOf(member), "9 digits for 30 minutes");

        const Caller elsewhere = foundOrganization(member);
        QCOMPARE(resetCodeOf(member), "9 digits for 10 minutes");
        set(elsewhere, {.codeLength = 7, .codeLifetimeMinutes = 5}).expect(200);
        QCOMPARE(resetCodeOf(member), "9 digits for 5 minutes");

        owner.post("/memberships/" + member.membershipId + "/suspension").expect(200);
        QCOMPARE(resetCodeOf(member), "7 digits for 5 minutes");
    }

    void fewerAttemptsHold()
    {
        const Caller owner = newOwner();
        set(owner, {.codeAttempts = 3}).expect(200);
        const QString challenge = askForReset(owner.identifier).text("challengeId");
        const QString code = owner.server->codeSentTo(owner.identifier);
        for (int attempt = 0; attempt < 3; ++attempt)
            confirmReset(challenge, otherThan(code)).expect(422);
        QCOMPARE(confirmReset(challenge, code).status, 422);
    }

    void aMalformedOverrideGivesTheDefault()
    {
        const Caller owner = newOwner();
        set(owner, {.codeLength = 8}).expect(200);
        const QString tooShort =
            QString::fromUtf8(server::Json(SignInPolicy{.codeLength = 2}.toJson()).bytes());
        for (const QString &stored :
             {QString(R"({"codeLength": 8})"), QString("[1]"), QString("7"), tooShort}) {
            Sql("owner").query("UPDATE identity.sign_in_policies SET policy = $2 WHERE organization_id = $1",
                               {owner.organizationId, stored});
            QCOMPARE(resetCodeOf(owner), "6 digits for 10 minutes");
            QCOMPARE(owner.get(Path).data(), SignInPolicy().toJson());
        }
    }

    void anEarlierEnrolmentKeepsWorkingAndSignUpUsesTheDefault()
    {
        const Caller owner = newOwner();
        const Authenticator earlier = Authenticator::enrol(owner);
        set(owner, {.codeLength = 10, .totpDigits = 8, .totpPeriodSeconds = 60, .totpAlgorithm = "SHA512"})
            .expect(200);
        QCOMPARE(trySignIn(owner.identifier, Password, earlier.nextCode()).status, 201);

        const Caller member = hire(owner); // waits for a code of six digits
        const Authenticator later = Authenticator::enrol(member);
        QCOMPARE(QString("%1 %2 %3")
                     .arg(later.totp.algorithm)
                     .arg(later.totp.digits)
                     .arg(later.totp.periodSeconds),
                 "SHA512 8 60");
        QCOMPARE(trySignIn(member.identifier, Password, later.nextCode()).status, 201);
    }
};
ORGDESK_TEST(SignInPolicyTest)

} // namespace orgdesk::test

#include "SignInPolicyTest.moc"
