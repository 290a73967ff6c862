#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QScopeGuard>
#include <QTest>

namespace orgdesk::test {

class AuthorizationTest : public QObject
{
    Q_OBJECT

    static QString decide(const Caller &member, QJsonObject operation)
    {
        if (!operation.contains("permissionCode"))
            operation["permissionCode"] = "till.open";
        return member.post("/authorization-decisions", operation).expect(200).text("decision");
    }

    static Caller hireTiller(const Caller &owner, const QJsonObject &scope)
    {
        const QString code = unique("tiller");
        owner.post("/roles", {{"code", code}, {"name", code}, {"permissionCodes", QJsonArray{"till.open"}}})
            .expect(201);
        return hire(owner, code, scope);
    }

    static QString overrideCapability(const Caller &owner, const QString &code, const QString &effect)
    {
        return supportAgent()
            .postOnce(adminPath(owner, "/capability-overrides"),
                      withReason({{"capabilityCode", code}, {"effect", effect}}))
            .expect(201)
            .text("overrideId");
    }

    Caller m_owner;
    QString m_outlet;

private slots:
    void initTestCase()
    {
        supportAgent()
            .postOnce("/platform-admin/permissions", {{"code", "till.open"}, {"name", "Open the till"}})
            .expect(201);
        supportAgent()
            .postOnce("/platform-admin/capabilities", {{"code", "till.sales"}, {"name", "Sales"}})
            .expect(201);
        m_owner = newOwner();
        m_outlet = addOutlet(m_owner, {{"businessUnitId", addBusinessUnit(m_owner)}});
    }

    void everyCheckPassed()
    {
        const HttpReply reply = m_owner.post("/authorization-decisions", {{"permissionCode", "till.open"},
                                                                          {"capabilityCode", "identity.team"},
                                                                          {"outletId", m_outlet},
                                                                          {"verticalCode", "restaurant"}});
        QCOMPARE(reply.data(),
                 (QJsonObject{{"decision", "allowed"}, {"allowed", true}, {"refusal", QJsonValue()}}));
    }

    void withoutALiveMembershipTheContextIsMissing()
    {
        const char *ask = "SELECT platform.authorize_operation('till.open', NULL)";
        Sql sql("runtime");
        QCOMPARE(sql.text(ask), "tenant_context_missing");

        const Caller member = hireTiller(m_owner, everywhere());
        sql.beginAs(member);
        QCOMPARE(sql.text(ask), "allowed");
        m_owner.post("/memberships/" + member.membershipId + "/suspension").expect(200);
        QCOMPARE(sql.text(ask), "tenant_context_missing");
        QCOMPARE(member.post("/authorization-decisions", {{"permissionCode", "till.open"}}).outcome(),
                 "403 tenant.context_rejected");
    }

    void withoutThePermissionNothingElseIsTold()
    {
        const Caller cashier = hire(m_owner);
        QCOMPARE(
            decide(cashier,
                   {{"capabilityCode", "till.sales"}, {"outletId", m_outlet}, {"verticalCode", "retail"}}),
            "permission_missing");
        QCOMPARE(decide(m_owner, {{"permissionCode", "never.declared"}}), "permission_missing");
        QCOMPARE(decide(m_owner, {{"outletId", addOutlet(newOwner())}}), "permission_missing");
        QCOMPARE(decide(m_owner, {{"outletId", OutletId::random().toString()}}), "permission_missing");
    }

    void aMalformedQuestionIsAMissingPermission()
    {
        QCOMPARE(decide(m_owner, {{"permissionCode", ""}}), "permission_missing");
        QCOMPARE(decide(m_owner, {{"capabilityCode", QString(121, u'c')}}), "permission_missing");
        QCOMPARE(decide(m_owner, {{"outletId", "12"}}), "permission_missing");
        QCOMPARE(m_owner
                     .post("/authorization-decisions",
                           {{"permissionCode", "till.open"}, {"membershipId", m_owner.membershipId}})
                     .outcome(),
                 "400 foundation.validation_failed");
    }

    void aClosedOutletIsAnUnavailableScopeToItsOwnStaffAndNotOperationalToOthers()
    {
        const QString outlet = addOutlet(m_owner);
        const Caller local = hireTiller(m_owner, scopeAt("outlet", outlet));
        QCOMPARE(decide(local, {{"outletId", outlet}}), "allowed");
        QCOMPARE(decide(local, {{"outletId", m_outlet}}), "permission_missing");
        QCOMPARE(decide(local, {}), "permission_missing");

        m_owner.post("/outlets/" + outlet + "/deactivation").expect(200);
        QCOMPARE(decide(local, {{"outletId", outlet}, {"capabilityCode", "till.sales"}}),
                 "scope_unavailable");
        QCOMPARE(decide(m_owner, {{"outletId", outlet}, {"capabilityCode", "till.sales"}}),
                 "capability_not_entitled");
        QCOMPARE(decide(m_owner, {{"outletId", outlet}, {"verticalCode", "retail"}}),
                 "outlet_not_operational");

        const QJsonValue refusal =
            local.post("/authorization-decisions", {{"permissionCode", "till.open"}, {"outletId", outlet}})
                .data()
                .value("refusal");
        QCOMPARE(refusal["status"], 403);
        QCOMPARE(refusal["code"], "authorization.scope_unavailable");
    }

    void anInactiveSiteBrandUnitOrAncestorStopsAnOutlet()
    {
        const QString site = addSite(m_owner);
        const QString brand = addBrand(m_owner);
        const QString unit = addBusinessUnit(m_owner);
        const QString parent = addOutlet(m_owner, {{"siteId", site}});
        const QString outlet = addOutlet(
            m_owner,
            {{"siteId", site}, {"brandId", brand}, {"businessUnitId", unit}, {"parentOutletId", parent}});

        // The guards would refuse these states, so they are made with the triggers off.
        Sql sql("postgres");
        sql.runScript("SET session_replication_role = replica");
        const QMap<QByteArray, QString> rows{
            {"sites", site}, {"brands", brand}, {"business_units", unit}, {"outlets", parent}};
        for (const auto &[table, id] : rows.asKeyValueRange()) {
            const QByteArray setStatus = "UPDATE organization." + table + " SET status = $2 WHERE id = $1";
            sql.query(setStatus, {id, "inactive"});
            QCOMPARE(decide(m_owner, {{"outletId", outlet}}), "outlet_not_operational");
            sql.query(setStatus, {id, "active"});
            QCOMPARE(decide(m_owner, {{"outletId", outlet}}), "allowed");
        }
    }

    void aVerticalNeedsAnOutletWhoseUnitRunsIt()
    {
        QCOMPARE(decide(m_owner, {{"outletId", m_outlet}, {"verticalCode", "retail"}}), "vertical_inactive");
        QCOMPARE(decide(m_owner, {{"verticalCode", "restaurant"}}), "vertical_inactive");
        QCOMPARE(decide(m_owner, {{"outletId", addOutlet(m_owner)}, {"verticalCode", "restaurant"}}),
                 "vertical_inactive");
    }

    void overridesComeBeforeThePlan()
    {
        const Caller owner = newOwner();
        QCOMPARE(decide(owner, {{"capabilityCode", "never.declared"}}), "capability_not_entitled");
        const QString grant = overrideCapability(owner, "till.sales", "grant");
        QCOMPARE(decide(owner, {{"capabilityCode", "till.sales"}}), "allowed");
        QCOMPARE(decide(m_owner, {{"capabilityCode", "till.sales"}}), "capability_not_entitled");
        supportAgent().postOnce("/platform-admin/capability-overrides/" + grant + "/revocation").expect(204);
        QCOMPARE(decide(owner, {{"capabilityCode", "till.sales"}}), "capability_not_entitled");

        overrideCapability(owner, "identity.team", "deny");
        QCOMPARE(decide(owner, {{"capabilityCode", "identity.team"}}), "capability_not_entitled");
    }

    void aGrantAndASubscriptionRunOut()
    {
        const Caller granted = newOwner();
        const Caller lapsing = newOwner();
        const QString soon = QDateTime::currentDateTimeUtc().addSecs(300).toString(Qt::ISODate);
        supportAgent()
            .postOnce(
                adminPath(granted, "/capability-overrides"),
                withReason({{"capabilityCode", "till.sales"}, {"effect", "grant"}, {"expiresAt", soon}}))
            .expect(201);
        supportAgent()
            .postOnce(adminPath(lapsing, "/subscription/plan-changes"),
                      withReason({{"planOfferingId", provisioning(lapsing).value("planOfferingId")},
                                  {"lapsesAt", soon}}))
            .expect(200);
        QCOMPARE(decide(granted, {{"capabilityCode", "till.sales"}}), "allowed");
        QCOMPARE(decide(lapsing, {{"capabilityCode", "identity.team"}}), "allowed");

        TestServer::shared().advanceClock(std::chrono::minutes(6));
        const auto restore = qScopeGuard([] { TestServer::shared().resetClock(); });
        QCOMPARE(decide(granted, {{"capabilityCode", "till.sales"}}), "capability_not_entitled");
        QCOMPARE(decide(lapsing, {{"capabilityCode", "identity.team"}}), "capability_not_entitled");
    }

    void aSuspendedSubscriptionEntitlesNothingButStopsNoRepair()
    {
        const Caller owner = newOwner();
        overrideCapability(owner, "till.sales", "grant");
        supportAgent().postOnce(adminPath(owner, "/subscription/suspension"), withReason()).expect(204);
        QCOMPARE(decide(owner, {{"capabilityCode", "till.sales"}}), "capability_not_entitled");
        QCOMPARE(decide(owner, {{"capabilityCode", "identity.team"}}), "capability_not_entitled");
        QCOMPARE(invite(owner, newEmail()).outcome(), "201");

        supportAgent().postOnce(adminPath(owner, "/subscription/reactivation"), withReason()).expect(204);
        QCOMPARE(decide(owner, {{"capabilityCode", "till.sales"}}), "allowed");
    }

    void theBackstopRaisesWithTheDecision()
    {
        Sql sql("runtime");
        sql.beginAs(m_owner);
        QCOMPARE(sql.refusalOf("SELECT platform.assert_operation_allowed('till.open', 'identity.team')"), "");
        QCOMPARE(sql.refusalOf("SELECT platform.assert_operation_allowed('till.open', 'till.sales')"),
                 "platform_operation_capability_not_entitled");
    }
};
ORGDESK_TEST(AuthorizationTest)

} // namespace orgdesk::test

#include "AuthorizationTest.moc"
