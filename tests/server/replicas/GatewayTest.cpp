#include "tests/server/replicas/Daemons.h"
#include "tests/support/EventStream.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Receiver.h"

#include <QTest>

namespace orgdesk::test {

class GatewayTest : public QObject
{
    Q_OBJECT

    const QByteArrayList m_identityHeaders{"x-tenant-id",          "x-user-id",        "x-user-roles",
                                           "x-permissions",        "x-ip-address",     "x-correlation-id",
                                           "x-super-admin",        "x-platform-scope", "x-mfa-enabled",
                                           "x-resolved-tenant-id", "x-actor-id"};
    std::optional<TestServer> m_first;
    std::optional<TestServer> m_second;
    Receiver m_service;
    std::optional<Nginx> m_nginx;

    CallOptions forged(const QByteArray &host = "orgdesk.test") const
    {
        CallOptions options{
            .headers = {{"Host", host}, {"X-Forwarded-For", "127.9.9.9"}, {"Cookie", "forged"}}};
        for (const QByteArray &name : m_identityHeaders) {
            for (const QByteArray &spelling : {name, name.toUpper(), QByteArray(name).replace('-', '_')})
                options.headers.insert(spelling, "forged");
        }
        return options;
    }

    // The names of the identity headers that reached the service, which saw nothing forged.
    QByteArray headersReaching(const Caller &caller, const QString &path, const CallOptions &options)
    {
        caller.through(m_nginx->port()).call("POST", path, {{"a", 1}}, options).expect(200);
        const Received seen = m_service.received().last();
        if (seen.headers.values().contains("forged") || seen.headers.contains("authorization")
            || seen.body != "{\"a\":1}")
            abandonTest("the service got what it should not");
        QByteArrayList names = m_identityHeaders;
        names.removeIf([&](const QByteArray &name) { return !seen.headers.contains(name); });
        return names.join(' ');
    }

    QByteArray seen(const QByteArray &header) const
    {
        return m_service.received().last().headers.value(header);
    }

    static QByteArray hostOf(const Caller &owner)
    {
        return owner.get("/organization").text("code").toUpper().toLatin1() + ".orgdesk.test";
    }

private slots:
    void initTestCase()
    {
        const QStringList flags =
            TestServer::shared().replicaFlags()
            + QStringList{"--no-worker", "--trusted-proxy", "127.0.0.1", "--tenant-domain", "orgdesk.test"};
        m_first.emplace(flags);
        m_second.emplace(flags);
        m_nginx.emplace(m_first->port(), m_second->port(), m_service.port());
    }

    void aServiceGetsTheVerifiedIdentityAndNothingForged()
    {
        const Caller owner = newOwner();
        const CallOptions options = forged();
        QCOMPARE(
            headersReaching(owner, "/services/stock?a=b", options),
            "x-tenant-id x-user-id x-user-roles x-permissions x-ip-address x-correlation-id x-mfa-enabled");
        QCOMPARE(m_service.received().last().target, "/services/stock?a=b");
        QCOMPARE(seen("x-tenant-id"), owner.organizationId.toLatin1());
        QCOMPARE(seen("x-user-id"), owner.identityId().toLatin1());
        QCOMPARE(seen("x-user-roles"), "organization_owner");
        QVERIFY(seen("x-permissions").split(',').contains("organization.account.manage"));
        QCOMPARE(seen("x-ip-address"), options.from.toString().toLatin1());
        QVERIFY((m_first->log() + m_second->log()).contains(seen("x-correlation-id")));
        QCOMPARE(headersReaching(Caller(), "/services/public/menu", options), "x-correlation-id");
    }

    void aRefusedCallerReachesNoService()
    {
        const qsizetype before = m_service.received().size();
        Caller stranger = newOwner().through(m_nginx->port());
        stranger.organizationId = newOwner().organizationId;
        QCOMPARE(stranger.call("GET", "/services/stock", {}, forged()).outcome(),
                 "403 tenant.context_rejected");
        QCOMPARE(stranger.call("GET", "/services/platform/report", {}, forged()).outcome(),
                 "403 platform.staff_required");
        QCOMPARE(Caller().through(m_nginx->port()).call("GET", "/services/stock", {}, forged()).outcome(),
                 "401 identity.session_required");
        QCOMPARE(Caller().through(m_nginx->port()).get("/services/public/../stock").status, 401);
        QCOMPARE(stranger.get("/auth/forward/public").status, 404);
        QCOMPARE(m_service.received().size(), before);
    }

    void platformScopeGoesOnlyWhereTheMatchedLocationSendsIt()
    {
        const Caller staff = newOwner(TestServer::shared(), "unlimited");
        QCOMPARE(headersReaching(staff, "/services/platform/report", forged()),
                 "x-user-id x-ip-address x-correlation-id x-platform-scope x-mfa-enabled");
        for (const char *path :
             {"/services/stock", "/services/platform/../stock", "/services/platform/%2e%2e/stock"}) {
            QVERIFY(!headersReaching(staff, QString::fromLatin1(path), forged()).contains("platform"));
            QCOMPARE(m_service.received().last().target, "/services/stock");
        }
    }

    void aTenantsHostResolvesItAndRefusesAnother()
    {
        Caller owner = newOwner();
        const Caller sameOwnerElsewhere = foundOrganization(owner).through(m_nginx->port());
        const CallOptions atHost = forged(hostOf(owner));
        const QByteArray tenant = std::exchange(owner.organizationId, {}).toLatin1();
        headersReaching(owner, "/services/stock", atHost);
        QCOMPARE(seen("x-tenant-id"), tenant);
        QCOMPARE(headersReaching(Caller(), "/services/public/menu", atHost),
                 "x-correlation-id x-resolved-tenant-id");
        QCOMPARE(seen("x-resolved-tenant-id"), tenant);

        QCOMPARE(sameOwnerElsewhere.call("GET", "/services/stock", {}, atHost).outcome(),
                 "403 tenant.host_mismatch");
        QCOMPARE(sameOwnerElsewhere.call("GET", "/memberships", {}, atHost).outcome(),
                 "403 tenant.host_mismatch");
        QCOMPARE(sameOwnerElsewhere.call("GET", "/memberships", {}, forged("nobody.orgdesk.test")).outcome(),
                 "403 tenant.host_mismatch");
    }

    void withoutATrustedProxyForwardedHeadersCountForNothing()
    {
        const Caller owner = newOwner();
        CallOptions options = forged();
        options.headers = {{"X-Forwarded-For", "127.9.9.9"},
                           {"X-Correlation-Id", "forged-but-well-formed"},
                           {"X-Tenant-Id", "forged"}};
        const HttpReply reply =
            owner.through(m_first->port()).call("GET", "/auth/forward", {}, options).expect(200);
        QCOMPARE(reply.headers["x-ip-address"], options.from.toString().toLatin1());
        QCOMPARE(reply.headers["x-correlation-id"], reply.headers["x-request-id"]);
        QCOMPARE(reply.headers["x-tenant-id"], owner.organizationId.toLatin1());
    }

    void aRevocationOnOneReplicaHoldsOnTheOther()
    {
        const Caller owner = newOwner();
        QCOMPARE(owner.through(m_second->port()).get("/auth/forward").status, 200);
        owner.through(m_first->port()).remove("/session").expect(204);
        QCOMPARE(owner.through(m_second->port()).get("/auth/forward").outcome(),
                 "401 identity.session_required");
    }

    void aLiveUpdateCrossesReplicasAndTheGateway()
    {
        const Caller owner = newOwner();
        EventStream direct(owner.through(m_second->port()));
        EventStream proxied(owner.through(m_nginx->port()));
        addBrand(owner.through(m_first->port()));
        QVERIFY(direct.announces("structure"));
        QVERIFY(proxied.announces("structure"));
    }

    void theGatewayStaysClosedWithoutOrgdesk()
    {
        const Caller owner = newOwner().through(m_nginx->port());
        m_first->stop();
        QCOMPARE(owner.get("/services/stock").status, 200);
        m_second->stop();
        QCOMPARE(owner.get("/services/stock").outcome(), "503 foundation.unavailable");
    }
};
ORGDESK_TEST(GatewayTest)

} // namespace orgdesk::test

#include "GatewayTest.moc"
