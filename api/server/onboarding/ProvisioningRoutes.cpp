#include "api/server/account/credentials/Registration.h"
#include "api/server/onboarding/OnboardingModule.h"
#include "api/server/plumbing/routing/Idempotency.h"

namespace orgdesk::server {
namespace {

Response listPlanOfferings(SessionTransaction &tx, const Request &request)
{
    const QString country = request.query("countryCode").text().toUpper();
    return Response::ok(tx.lastQuery(R"(
        SELECT coalesce(json_agg(json_build_object(
                   'planOfferingId', o.id, 'planCode', o.plan_code, 'planName', o.plan_name,
                   'versionNumber', o.version_number, 'audience', o.audience,
                   'limits', (SELECT json_object_agg(l.code, v.value)
                              FROM platform.limits l
                              LEFT JOIN platform.plan_version_limits v
                                     ON v.limit_code = l.code AND v.plan_version_id = o.plan_version_id))
               ORDER BY o.plan_code), '[]')
        FROM platform.available_offerings o
        WHERE o.country_code = $1)",
                                     {country})
                            .one()
                            .json());
}

Response provisionOrganization(const Services &services, SessionTransaction &tx, const Request &request)
{
    static const QRegularExpression organizationCode("[A-Za-z0-9][A-Za-z0-9_-]{0,62}");
    static const QRegularExpression unitCode("[A-Za-z0-9][A-Za-z0-9._-]{0,79}");

    const Fields body = request.body({"code", "name", "countryCode", "defaultCurrency", "defaultLocale",
                                      "businessUnit", "verticalCodes", "planOfferingId"});
    const Fields unit = body["businessUnit"].object({"code", "name"});
    QStringList verticals;
    for (const Field &vertical : body["verticalCodes"].list(1, 20))
        verticals.append(vertical.text());

    const Parameters choices{
        body["code"].matching(
            organizationCode,
            QT_TRANSLATE_NOOP("Problem", "Use up to 63 letters, digits, hyphens and underscores.")),
        body["name"].text(),
        body["countryCode"].text().toUpper(),
        body["defaultCurrency"].text().toUpper(),
        body["defaultLocale"].optionalText().value_or("en-US"),
        unit["code"].matching(
            unitCode,
            QT_TRANSLATE_NOOP("Problem", "Use up to 80 letters, digits, dots, hyphens and underscores.")),
        unit["name"].text(),
        verticals,
        body["planOfferingId"].id<PlanOfferingId>()};

    return answerOnce(tx, request, [&] {
        tx.enqueue("SELECT platform.admit_founder($1)", {isRegistrationOpen(tx, services)});
        return Response::created(tx.query(R"(
            SELECT json_build_object('organizationId',
                platform.provision_organization_for_caller($1, $2, $3, $4, $5, $6, $7, $8, $9)))",
                                          choices)
                                     .one()
                                     .json());
    });
}

Response readSubscription(TenantTransaction &tx, const Request &)
{
    return Response::ok(
        tx.lastQuery("SELECT platform.describe_entitlements($1)", {tx.organizationId()}).one().json());
}

} // namespace

void addProvisioningRoutes(RouteTable &routes, const Services &services)
{
    routes.addSession({.method = "GET", .path = "/plan-offerings", .query = {"countryCode"}},
                      listPlanOfferings);
    routes.addSession({.method = "POST", .path = "/organizations"},
                      std::bind_front(provisionOrganization, std::cref(services)));
    routes.addTenant({.method = "GET", .path = "/subscription", .permission = permissions::AccountManage},
                     readSubscription);
}

} // namespace orgdesk::server
