#include "tests/support/Authenticator.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Sql.h"

#include <QJsonDocument>
#include <QTest>

namespace orgdesk::test {

class JoinPageTest : public QObject
{
    Q_OBJECT

    static QJsonObject invited(const Caller &owner, const QString &identifier = newEmail(),
                               const QString &role = "cashier", const QJsonObject &scope = everywhere())
    {
        const QString id = invite(owner, identifier, role, scope).expect(201).text("invitationId");
        return {{"identifier", identifier}, {"id", id}, {"token", owner.server->tokenSentTo(identifier)}};
    }

private slots:
    void allowsNothingFromElsewhere()
    {
        const HttpReply page = Caller().get("/join").expect(200);
        const QByteArray policy = page.headers["content-security-policy"];
        QVERIFY(policy.startsWith("default-src 'none';") && policy.contains("frame-ancestors 'none'"));
        QVERIFY(!policy.contains("unsafe") && !policy.contains("http") && !policy.contains('*'));
        QCOMPARE(Caller().get("/join/..%2Fcopy%2Fen.json").status, 404);
    }

    void peopleJoinFromAPhonesBrowser()
    {
        const Caller owner = foundOrganization(signUp(), "pionero", "Tom & Ann's <Café>");
        const QString outlet = addOutlet(owner, {{"name", "Harbour"},
                                                 {"businessUnitId", addBusinessUnit(owner)},
                                                 {"legalEntityId", addLegalEntity(owner)}});
        const Caller guarded = signUp();
        const QJsonObject revoked = invited(owner);
        owner.post("/invitations/" + revoked["id"].toString() + "/revocation").expect(200);
        const Caller fullOwner = newOwner();
        Sql("owner").query(
            R"(INSERT INTO platform.limit_overrides (organization_id, limit_code, value, reason_text, during)
                              VALUES ($1, 'identity.active_memberships', 1, 'No seat is free', '(,)'))",
            {fullOwner.organizationId});

        const QJsonObject cast{
            {"url", owner.server->url().toString()},
            {"outbox", owner.server->dataDirectory() + "/outbox"},
            {"password", Password},
            {"newcomer", invited(owner, "+573005550177", "waiter", scopeAt("outlet", outlet))},
            {"guarded", invited(owner, guarded.identifier)},
            {"recoveryCode", Authenticator::enrol(guarded).recoveryCodes.first()},
            {"forgetful", invited(owner, signUp().identifier)},
            {"otherAddress", invited(owner)},
            {"accountAddress", signUp().identifier},
            {"seatless", invited(fullOwner, signUp().identifier)},
            {"onlooker", invited(owner)},
            {"revoked", revoked}};
        const CommandResult browser =
            runProgram("/usr/bin/python3", {"-B", sourcePath("tests/server/messaging/join_page.py"),
                                            QString::fromUtf8(QJsonDocument(cast).toJson())});
        if (browser.exitCode != 0)
            QFAIL(qPrintable(browser.errors));

        const QList<QJsonObject> members = owner.all("/memberships");
        QCOMPARE(members.size(), 5);
        QVERIFY(std::ranges::any_of(members, [](const QJsonObject &member) {
            return member["displayName"] == "Luz Peña" && member["roleAssignments"][0]["code"] == "waiter";
        }));
    }
};
ORGDESK_TEST(JoinPageTest)

} // namespace orgdesk::test

#include "JoinPageTest.moc"
