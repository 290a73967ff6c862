#include "api/server/plumbing/security/Keys.h"
#include "api/server/plumbing/security/Secrets.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QTest>

namespace orgdesk::test {

class TokenTest : public QObject
{
    Q_OBJECT

    static QString subjectByJose(const Caller &caller)
    {
        const QString keySet = QString::fromUtf8(caller.get("/.well-known/jwks.json").expect(200).body);
        const CommandResult result = runProgram(
            "node", {sourcePath("tests/server/gateway/verify_token.cjs"), keySet, caller.accessToken});
        return result.output + result.errors;
    }

    static QString outcomeWith(const QByteArray &token)
    {
        Caller caller;
        caller.accessToken = QString::fromLatin1(token);
        return caller.get("/session/context").outcome();
    }

private slots:
    void anIndependentLibraryVerifiesTokensAcrossARotation()
    {
        const TestServer &server = TestServer::shared();
        const Caller before = signUp();
        const auto keyCount = [&] {
            return before.get("/.well-known/jwks.json").json().value("keys").toArray().size();
        };
        QCOMPARE(subjectByJose(before), before.identityId());

        server.command({"keys", "rotate"});
        QVERIFY(eventually([&] { return keyCount() == 2; }));
        const Caller after = signUp();
        QCOMPARE(before.get("/session/context").status, 200);
        QCOMPARE(subjectByJose(before), before.identityId());

        server.command({"keys", "retire"});
        QVERIFY(eventually([&] { return keyCount() == 1; }));
        QCOMPARE(before.get("/session/context").outcome(), "401 identity.session_required");
        QCOMPARE(subjectByJose(before), "ERR_JWKS_NO_MATCHING_KEY");
        QCOMPARE(after.get("/session/context").status, 200);
        QCOMPARE(subjectByJose(after), after.identityId());
        QCOMPARE(before.post("/session/refresh", {{"refreshToken", before.refreshToken}}).status, 200);
    }

    void whatWasSealedBeforeARotationStillOpensAndOnlyForItsRow()
    {
        const QTemporaryDir folder;
        const server::Keys keys(folder.filePath("keys"));
        const QByteArray sealed = keys.seal("secret", "row 1");
        keys.rotate();
        keys.retireSigningKeys();
        const server::Keys replica(folder.filePath("keys"));
        QCOMPARE(replica.unseal(sealed, "row 1").value_or("none"), "secret");
        QVERIFY(!replica.unseal(sealed, "row 2"));
        QVERIFY(replica.seal("secret", "row 1").first(4) != sealed.first(4));
        for (const QFileInfo &file : QDir(folder.filePath("keys")).entryInfoList(QDir::Files))
            QCOMPARE(file.permissions() & 0x0077, 0);
    }

    void aTokenThatWeDidNotSignIsRefused()
    {
        const QByteArrayList parts = signUp().accessToken.toLatin1().split('.');
        const QByteArrayList otherParts = signUp().accessToken.toLatin1().split('.');
        const auto withAlgorithm = [&](const QByteArray &name) {
            return server::toBase64Url(server::fromBase64Url(parts[0]).replace("RS256", name)) + '.'
                   + parts[1];
        };
        const QByteArray publicKey =
            server::Keys(TestServer::shared().dataDirectory() + "/keys").signingKeys().constLast().publicPem;

        QCOMPARE(outcomeWith(parts.join('.')), "200");
        const QByteArrayList forgeries{
            withAlgorithm("none") + '.',
            withAlgorithm("HS256") + '.'
                + server::toBase64Url(server::hmacSha256(publicKey, withAlgorithm("HS256"))),
            parts[0] + '.' + otherParts[1] + '.' + parts[2],
            parts[0] + '.' + parts[1] + '.',
            "..",
            "x"};
        for (const QByteArray &forged : forgeries)
            QCOMPARE(outcomeWith(forged), "401 identity.session_required");
    }

    void oneTokenCanBeWithdrawnWithoutItsSession()
    {
        Caller person = signUp();
        QCOMPARE(person.remove("/access-token").status, 204);
        QCOMPARE(person.get("/session/context").outcome(), "401 identity.session_required");
        person.accessToken = person.post("/session/refresh", {{"refreshToken", person.refreshToken}})
                                 .expect(200)
                                 .text("accessToken");
        QCOMPARE(person.get("/session/context").status, 200);
    }
};
ORGDESK_TEST(TokenTest)

} // namespace orgdesk::test

#include "TokenTest.moc"
