#include "api/server/messaging/Outbox.h"
#include "api/server/plumbing/routing/PagedQuery.h"
#include "api/server/plumbing/security/Secrets.h"
#include "api/server/staff/AddressSearch.h"
#include "api/server/staff/StaffCommand.h"
#include "api/server/staff/StaffModule.h"

namespace orgdesk::server {
namespace {

PagedQuery queryOfMessages(const Request &request)
{
    PagedQuery query({.item = R"(json_build_object(
                          'messageId', m.id, 'purpose', m.purpose, 'recipient', m.normalized_value,
                          'organizationId', m.organization_id, 'organizationName', m.organization_name,
                          'invitationId', m.invitation_id, 'invitationStatus', m.invitation_status,
                          'state', m.publication_state, 'isDeadLetter', m.is_dead_letter,
                          'cause', m.last_failure_class, 'attempts', m.attempts, 'createdAt', m.created_at,
                          'nextAttemptAt', CASE WHEN m.finished_at IS NULL THEN m.available_at END))",
                      .from = "platform.messages_for_staff m",
                      .id = "m.id",
                      .sortKeys = {{"createdAt", "m.created_at", "timestamptz"}},
                      .defaultSort = "-createdAt"});
    if (const auto text = request.query("q").optionalText(MaxAddressSearchLength))
        query.where("m.normalized_value LIKE reference.containing(" + query.bind(asStoredAddress(*text))
                    + ")");
    return query;
}

Response listDeadLetters(const Keys &keys, StaffTransaction &tx, const Request &request)
{
    PagedQuery query = queryOfMessages(request);
    query.where("m.is_dead_letter");
    return query.answer(tx, request, keys);
}

Response listOrganizationMessages(const Keys &keys, StaffTransaction &tx, const Request &request)
{
    const auto organizationId = request.pathId<OrganizationId>("organizationId");
    tx.enqueue("SELECT platform.require_organization_for_staff($1)", {organizationId});
    PagedQuery query = queryOfMessages(request);
    query.where("m.organization_id = " + query.bind(organizationId));
    return query.answer(tx, request, keys);
}

Response inspectMessage(StaffTransaction &tx, const Request &request)
{
    return Response::ok(
        tx.query("SELECT platform.inspect_message_as_staff($1, $2)",
                 {request.pathId<AnyId>("messageId"), requiredReason(request.body({"reasonText"}))})
            .one()
            .json());
}

Response resendInvitation(const Keys &keys, StaffTransaction &tx, const Request &request)
{
    const auto id = InvitationId::random();
    const QString token = randomToken();
    tx.query("SELECT platform.resend_invitation_as_staff($1, $2, $3, $4, $5)",
             {request.pathId<InvitationId>("invitationId"), id, sha256(token.toUtf8()),
              sealForMessage(keys, id.uuid(), token), requiredReason(request.body({"reasonText"}))});
    return Response::created(QJsonObject{{"invitationId", id.toJson()}});
}

} // namespace

void addSupportMessageRoutes(RouteTable &routes, const Services &services)
{
    const auto keys = std::cref(services.keys);
    routes.addStaff(Route{.method = "GET", .path = "/platform-admin/dead-letters"}.paged({"q"}),
                    std::bind_front(listDeadLetters, keys));
    routes.addStaff(
        Route{.method = "GET", .path = "/platform-admin/organizations/{organizationId}/messages"}.paged(
            {"q"}),
        std::bind_front(listOrganizationMessages, keys));
    routes.addStaff(
        {.method = "POST", .path = "/platform-admin/messages/{messageId}/inspection", .elevated = true},
        inspectMessage);
    addStaffCommand(routes, "/platform-admin/invitations/{invitationId}/reissue",
                    std::bind_front(resendInvitation, keys));
}

} // namespace orgdesk::server
