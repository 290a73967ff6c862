#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class PlansTest : public QObject
{
    Q_OBJECT

    static HttpReply command(const QString &path, const QJsonObject &body = {})
    {
        return supportAgent().postOnce("/platform-admin" + path, body);
    }

    static QString versionPath(const HttpReply &reply)
    {
        return "/plan-versions/" + reply.text("planVersionId");
    }

    static HttpReply createPlan(const QString &code = unique("plan"))
    {
        return command("/plans", {{"code", code}, {"name", "Chain"}}).expect(201);
    }

    static QJsonObject seats(const QJsonValue &value)
    {
        return {{"limitCode", "identity.active_memberships"}, {"value", value}};
    }

    static QJsonValue seatLimitOf(const Caller &owner)
    {
        return owner.get("/memberships").meta().value("seats")["limit"];
    }

    static bool isOffered(const Caller &person, const QString &plan, const QString &country = "CO")
    {
        return person.get("/plan-offerings", {{"countryCode", country}})
            .body.contains('"' + plan.toLatin1() + '"');
    }

private slots:
    void aDraftTakesCapabilitiesAndRecordsOnlyRealChanges()
    {
        const HttpReply plan = createPlan();
        const QString draft = versionPath(plan);
        const QJsonObject team{{"capabilityCode", "identity.team"}};
        QCOMPARE(command(draft + "/capabilities", team).outcome(), "201");
        QCOMPARE(command(draft + "/capabilities", team).outcome(), "200");
        QCOMPARE(command(draft + "/capabilities/identity.team/removals").outcome(), "204");
        QCOMPARE(command(draft + "/capabilities/identity.team/removals").outcome(), "204");
        QCOMPARE(command(draft + "/limits", seats(5)).outcome(), "201");
        QCOMPARE(command(draft + "/limits", seats(5)).outcome(), "200");
        QCOMPARE(command(draft + "/limits", seats(QJsonValue())).outcome(), "200");
        QCOMPARE(command(draft + "/limits", seats(-1)).outcome(), "400 foundation.validation_failed");
        QCOMPARE(platformRecords({{"targetId", plan.text("planVersionId")}}).size(), 4);
    }

    void onlyAKnownDraftAndCodesInUseAreTaken()
    {
        command("/capabilities", {{"code", "old.feature"}, {"name", "Old"}}).expect(201);
        command("/limits", {{"code", "old.limit"}, {"name", "Old"}}).expect(201);
        command("/capabilities/old.feature/deprecation").expect(204);
        command("/limits/old.limit/deprecation").expect(204);
        const auto outcomes = [](const QString &version, const QString &capability, const QString &limit) {
            return QStringList{command(version + "/capabilities", {{"capabilityCode", capability}}).outcome(),
                               command(version + "/capabilities/" + capability + "/removals").outcome(),
                               command(version + "/limits", {{"limitCode", limit}, {"value", 1}}).outcome()};
        };

        const QString version = versionPath(createPlan());
        QCOMPARE(outcomes(version, "old.feature", "old.limit"),
                 QStringList(3, "422 platform.capability_command_refused"));
        QCOMPARE(outcomes(version, "no.such", "no.such"),
                 QStringList(3, "422 platform.capability_command_refused"));
        QCOMPARE(command(version + "/offerings", {{"audience", "public"}}).outcome(),
                 "409 platform.plan_version_not_published");
        command(version + "/publication").expect(204);
        QCOMPARE(outcomes(version, "identity.team", "identity.daily_invitations"),
                 QStringList(3, "409 platform.plan_version_not_draft"));
        QCOMPARE(outcomes("/plan-versions/" + AnyId::random().toString(), "identity.team",
                          "identity.daily_invitations"),
                 QStringList(3, "404 platform.plan_version_not_found"));
        QCOMPARE(command("/plans/" + AnyId::random().toString() + "/versions").outcome(),
                 "404 platform.plan_not_found");
        QCOMPARE(Sql("owner").refusalOf("UPDATE platform.plan_version_limits SET value = 1"),
                 "platform_plan_version_not_draft");
    }

    void aCodeIsDeclaredOnce()
    {
        for (const QString &kind : QStringList{"/permissions", "/capabilities", "/limits"}) {
            QCOMPARE(command(kind, {{"code", "stock.count"}, {"name", "Count"}}).outcome(), "201");
            QCOMPARE(command(kind, {{"code", "stock.count"}, {"name", "Count"}}).outcome(),
                     "409 platform.code_taken");
            QCOMPARE(command(kind, {{"code", "Stock"}, {"name", "Count"}}).outcome(),
                     "400 foundation.validation_failed");
        }
        QCOMPARE(supportAgent().get("/platform-admin/catalog").body.count("stock.count"), 3);
        QCOMPARE(command("/plans", {{"code", "pionero"}, {"name", "Again"}}).outcome(),
                 "409 platform.code_taken");
    }

    void aNewVersionTakesOverTheOfferingsAndMovesNoSubscription()
    {
        const QString code = unique("plan");
        const HttpReply plan = createPlan(code);
        command(versionPath(plan) + "/limits", seats(3)).expect(201);
        command(versionPath(plan) + "/publication").expect(204);
        command(versionPath(plan) + "/offerings", {{"audience", "public"}}).expect(200);
        const Caller early = foundOrganization(signUp(), code);
        const QJsonObject stale = provisioning(early, code);

        const QString drafts = "/plans/" + plan.text("planId") + "/versions";
        const QString second = versionPath(command(drafts).expect(201));
        QCOMPARE(versionPath(command(drafts).expect(200)), second);
        QCOMPARE(command(second + "/limits", seats(7)).outcome(), "200");
        command(second + "/publication").expect(204);

        QCOMPARE(seatLimitOf(early), 3);
        QCOMPARE(seatLimitOf(foundOrganization(early, code)), 7);
        QCOMPARE(early.postOnce("/organizations", stale).outcome(), "422 organization.provisioning_refused");
        command(second + "/retirement").expect(204);
        QVERIFY(!isOffered(early, code));
    }

    void anOfferingHasAMarketAnAudienceAWindowAndAPause()
    {
        const QString code = unique("plan");
        const QString version = versionPath(createPlan(code));
        command(version + "/publication").expect(204);
        const Caller person = signUp();
        const auto offer = [&](QJsonObject terms) {
            terms["countryCodes"] = QJsonArray{"CO"};
            return command(version + "/offerings", terms).expect(200).data().value("changed").toInt();
        };
        const QString tomorrow = QDateTime::currentDateTimeUtc().addDays(1).toString(Qt::ISODate);

        QCOMPARE(offer({{"audience", "public"}}), 1);
        QCOMPARE(offer({{"audience", "public"}}), 0);
        QVERIFY(isOffered(person, code) && !isOffered(person, code, "US"));
        offer({{"audience", "public"}, {"status", "paused"}});
        QVERIFY(!isOffered(supportAgent(), code));
        offer({{"audience", "public"}, {"availableFrom", tomorrow}});
        QVERIFY(!isOffered(person, code));
        offer({{"audience", "staff"}, {"availableUntil", tomorrow}});
        QVERIFY(!isOffered(person, code) && isOffered(supportAgent(), code));
        QCOMPARE(supportAgent().all("/platform-admin" + version + "/offerings").at(0)["countryName"],
                 "Colombia");
        QCOMPARE(command(version + "/offerings", {{"audience", "public"}, {"countryCodes", QJsonArray{"ZZ"}}})
                     .outcome(),
                 "404 platform.market_not_found");
    }

    void staffMoveAnOrganizationWithinItsMarket()
    {
        const Caller owner = newOwner();
        const auto moveTo = [&](const QJsonValue &offering) {
            return supportAgent()
                .postOnce(adminPath(owner, "/subscription/plan-changes"),
                          withReason({{"planOfferingId", offering}}))
                .outcome();
        };
        QCOMPARE(moveTo(owner.get("/plan-offerings", {{"countryCode", "US"}}).list().at(0)["planOfferingId"]),
                 "422 platform.plan_change_refused");
        const QJsonValue unlimited = provisioning(supportAgent(), "unlimited").value("planOfferingId");
        QCOMPARE(moveTo(unlimited), "200");
        QCOMPARE(moveTo(unlimited), "200");
        QVERIFY(seatLimitOf(owner).isNull());

        const QList<QJsonObject> records = auditRecords(owner, "platform.subscription.plan_changed");
        QCOMPARE(records.size(), 1);
        QCOMPARE(changeOf(records[0], "platform.plan_offering_id").value("afterName"), "Unlimited v1");
    }

    void aLimitOverrideReplacesTheLastAndEndsOnRevocation()
    {
        const Caller owner = newOwner();
        const auto lift = [&](const QJsonValue &value) {
            return supportAgent()
                .postOnce(adminPath(owner, "/limit-overrides"), withReason(seats(value)))
                .expect(201)
                .text("overrideId");
        };
        const QString first = lift(50);
        QCOMPARE(seatLimitOf(owner), 50);
        const QString second = lift(QJsonValue());
        command("/limit-overrides/" + first + "/revocation").expect(204);
        QVERIFY(seatLimitOf(owner).isNull());
        command("/limit-overrides/" + second + "/revocation").expect(204);
        QCOMPARE(seatLimitOf(owner), 20);
        QCOMPARE(auditRecords(owner, "platform.limit_override.revoked").size(), 1);
        QCOMPARE(command("/limit-overrides/" + AnyId::random().toString() + "/revocation").outcome(),
                 "404 platform.limit_override_not_found");
    }

    void oneOverrideOfACapabilityIsInForceAtATime()
    {
        const Caller owner = newOwner();
        const Caller &agent = supportAgent();
        const QString path = adminPath(owner, "/capability-overrides");
        QJsonObject body = withReason({{"capabilityCode", "identity.team"}, {"effect", "deny"}});
        const auto send = [&] { return agent.postOnce(path, body); };

        QList<HttpReply> replies = together({send, send});
        std::ranges::sort(replies, {}, &HttpReply::status);
        QCOMPARE(replies[0].outcome(), "201");
        QCOMPARE(replies[1].outcome(), "409 platform.capability_override_conflict");

        const QString revocation = "/capability-overrides/" + replies[0].text("overrideId") + "/revocation";
        QCOMPARE(command(revocation).outcome(), "204");
        QCOMPARE(command(revocation).outcome(), "204");
        QCOMPARE(auditRecords(owner, "platform.capability_override.revoked").size(), 1);
        QCOMPARE(send().outcome(), "201");

        body["expiresAt"] = "2020-01-01T00:00:00Z";
        QCOMPARE(send().outcome(), "422 platform.capability_command_refused");
        body = withReason({{"capabilityCode", "no.such"}, {"effect", "grant"}});
        QCOMPARE(send().outcome(), "422 platform.capability_command_refused");
        const QString unknown = AnyId::random().toString();
        QCOMPARE(command("/organizations/" + unknown + "/capability-overrides", body).outcome(),
                 "404 platform.organization_not_found");
        QCOMPARE(command("/capability-overrides/" + unknown + "/revocation").outcome(),
                 "404 platform.capability_override_not_found");
    }
};
ORGDESK_TEST(PlansTest)

} // namespace orgdesk::test

#include "PlansTest.moc"
