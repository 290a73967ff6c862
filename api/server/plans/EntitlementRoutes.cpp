#include "api/server/plans/PlansModule.h"
#include "api/server/staff/StaffCommand.h"

namespace orgdesk::server {
namespace {

Response changePlan(StaffTransaction &tx, const Request &request)
{
    const Fields body = request.body({"planOfferingId", "lapsesAt", "reasonText"});
    return Response::ok(
        tx.query("SELECT json_build_object('subscriptionId', platform.change_plan_as_staff($1, $2, $3, $4))",
                 {request.pathId<OrganizationId>("organizationId"),
                  body["planOfferingId"].id<PlanOfferingId>(), optionalInstant(body["lapsesAt"]),
                  requiredReason(body)})
            .one()
            .json());
}

Response setSubscriptionStatus(const QString &status, StaffTransaction &tx, const Request &request)
{
    tx.query("SELECT platform.set_subscription_status_as_staff($1, $2, $3)",
             {request.pathId<OrganizationId>("organizationId"), status,
              requiredReason(request.body({"reasonText"}))});
    return Response::empty();
}

Response overrideCapability(StaffTransaction &tx, const Request &request)
{
    const Fields body = request.body({"capabilityCode", "effect", "expiresAt", "reasonText"});
    return Response::created(
        tx.query(
              "SELECT json_build_object('overrideId', platform.override_capability_as_staff($1, $2, $3, $4, $5))",
              {request.pathId<OrganizationId>("organizationId"), body["capabilityCode"].text(),
               body["effect"].oneOf({"grant", "deny"}), optionalInstant(body["expiresAt"]),
               requiredReason(body)})
            .one()
            .json());
}

Response revokeCapabilityOverride(StaffTransaction &tx, const Request &request)
{
    tx.query("SELECT platform.revoke_capability_override_as_staff($1, $2)",
             {request.pathId<AnyId>("overrideId"), optionalReason(request.body({"reasonText"}))});
    return Response::empty();
}

Response overrideLimit(StaffTransaction &tx, const Request &request)
{
    const Fields body = request.body({"limitCode", "value", "expiresAt", "reasonText"});
    return Response::created(
        tx.query(
              "SELECT json_build_object('overrideId', platform.override_limit_as_staff($1, $2, $3, $4, $5))",
              {request.pathId<OrganizationId>("organizationId"), body["limitCode"].text(),
               limitValue(body["value"]), optionalInstant(body["expiresAt"]), requiredReason(body)})
            .one()
            .json());
}

Response revokeLimitOverride(StaffTransaction &tx, const Request &request)
{
    tx.query("SELECT platform.revoke_limit_override_as_staff($1, $2)",
             {request.pathId<AnyId>("overrideId"), optionalReason(request.body({"reasonText"}))});
    return Response::empty();
}

} // namespace

void addEntitlementRoutes(RouteTable &routes)
{
    const QByteArray organization = "/platform-admin/organizations/{organizationId}";
    addStaffCommand(routes, organization + "/subscription/plan-changes", changePlan);
    addStaffCommand(routes, organization + "/subscription/suspension",
                    std::bind_front(setSubscriptionStatus, QString("suspended")));
    addStaffCommand(routes, organization + "/subscription/reactivation",
                    std::bind_front(setSubscriptionStatus, QString("active")));
    addStaffCommand(routes, organization + "/capability-overrides", overrideCapability);
    addStaffCommand(routes, "/platform-admin/capability-overrides/{overrideId}/revocation",
                    revokeCapabilityOverride);
    addStaffCommand(routes, organization + "/limit-overrides", overrideLimit);
    addStaffCommand(routes, "/platform-admin/limit-overrides/{overrideId}/revocation", revokeLimitOverride);
}

} // namespace orgdesk::server
