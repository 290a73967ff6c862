#include "api/server/access/AccessModule.h"
#include "api/server/access/Authorization.h"

namespace orgdesk::server {
namespace {

// Any string will do here: a malformed one is a decision, not a validation error.
std::optional<QString> anyString(const Fields &body, const QString &name)
{
    if (!body[name].hasValue())
        return std::nullopt;
    const QJsonValue value = body.toJson().value(name);
    if (!value.isString())
        body[name].refuse("Send a string.");
    return value.toString();
}

Response decideOperation(TenantTransaction &tx, const Request &request)
{
    const Fields body = request.body({"permissionCode", "capabilityCode", "outletId", "verticalCode"});
    const std::optional<QString> permission = anyString(body, "permissionCode");
    if (!permission)
        body["permissionCode"].refuse("This is required.");

    const Decision decision = authorizeOperation(tx, {.permissionCode = *permission,
                                                      .capabilityCode = anyString(body, "capabilityCode"),
                                                      .outletId = anyString(body, "outletId"),
                                                      .verticalCode = anyString(body, "verticalCode")});

    QJsonObject answer{{"decision", decisionName(decision)},
                       {"allowed", decision == Decision::Allowed},
                       {"refusal", QJsonValue()}};
    if (const ProblemCode *refusal = refusalFor(decision, problems::IdentityActionForbidden)) {
        answer["refusal"] = QJsonObject{
            {"status", refusal->status()}, {"code", refusal->code()}, {"detail", refusal->message()}};
    }
    return Response::ok(answer);
}

} // namespace

void addAuthorizationRoutes(RouteTable &routes)
{
    routes.addTenant({.method = "POST", .path = "/authorization-decisions", .readOnly = true},
                     decideOperation);
}

} // namespace orgdesk::server
