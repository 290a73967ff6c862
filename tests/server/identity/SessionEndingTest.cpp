// What ends sessions, and that nothing stored on the server opens one.
#include "api/server/plumbing/security/Secrets.h"
#include "tests/support/Authenticator.h"
#include "tests/support/Snapshot.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class SessionEndingTest : public QObject
{
    Q_OBJECT

    static HttpReply refresh(const QString &token)
    {
        return Caller().post("/session/refresh", {{"refreshToken", token}});
    }

private slots:
    void nothingStoredYieldsARefreshToken()
    {
        Caller person = signUp();
        person.refreshToken = refresh(person.refreshToken).expect(200).text("refreshToken");
        const QByteArray token = server::fromBase64Url(person.refreshToken.toLatin1());
        const QByteArray ids = token.first(32);
        Sql database("owner");
        for (const qsizetype offset : {32, 56})
            QCOMPARE(tablesHolding(database, token.sliced(offset, 24)), QStringList());

        const server::Row stored =
            database
                .query(
                    "SELECT family_hash, refresh_hash, refresh_salt FROM identity.sessions WHERE identity_id = $1",
                    {person.identityId()})
                .one();
        for (const int column : {1, 2})
            QCOMPARE(refresh(QString::fromLatin1(server::toBase64Url(ids + stored.bytes(0).first(24)
                                                                     + stored.bytes(column).first(24))))
                         .status,
                     401);
        QCOMPARE(refresh(person.refreshToken).status, 200);
    }

    void turningOnTwoStepSignInEndsTheOtherSessions()
    {
        const Caller elsewhere = signUp();
        Caller here = elsewhere;
        signIn(here);
        Authenticator::enrol(here);
        QCOMPARE(elsewhere.get("/account").status, 401);
        QCOMPARE(here.get("/account").status, 200);
    }

    void aResetBySupportEndsThemAlsoWhereThereIsNoSecondFactor()
    {
        const Caller person = signUp();
        const Caller staff = newStaff();
        elevate(staff);
        QCOMPARE(staff
                     .postOnce("/platform-admin/second-factor-resets",
                               withReason({{"identifier", person.identifier}}))
                     .data()["hadSecondFactor"],
                 false);
        QCOMPARE(person.get("/account").status, 401);
        QCOMPARE(refresh(person.refreshToken).status, 401);
    }

    void theOperatorSignsEveryoneOut()
    {
        TestServer server;
        const Caller one = signUp(server);
        Caller other = signUp(server);
        QCOMPARE(server.command({"sessions", "end-all"}), "Sessions ended: 2. Everyone signs in again.");
        QCOMPARE(one.get("/account").status, 401);
        QCOMPARE(other.post("/session/refresh", {{"refreshToken", other.refreshToken}}).status, 401);
        signIn(other);
        QCOMPARE(other.get("/account").status, 200);
    }
};
ORGDESK_TEST(SessionEndingTest)

} // namespace orgdesk::test

#include "SessionEndingTest.moc"
