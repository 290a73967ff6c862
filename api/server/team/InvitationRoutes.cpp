#include "api/server/routing/PagedQuery.h"
#include "api/server/team/Inviting.h"
#include "api/server/team/ScopeFields.h"
#include "api/server/team/TeamRoutes.h"

namespace orgdesk::server {
namespace {

constexpr auto InvitationItem = R"(
    json_build_object(
        'invitationId', i.id, 'identifierType', i.identifier_type,
        'identifier', identity.masked(i.normalized_value),
        'state', CASE WHEN i.accepted_at IS NOT NULL THEN 'accepted'
                      WHEN i.revoked_at IS NOT NULL THEN 'revoked'
                      WHEN i.expires_at <= (SELECT reference.now()) THEN 'expired' ELSE 'open' END,
        'createdAt', i.created_at, 'expiresAt', i.expires_at,
        'resendAllowedAt', i.created_at + interval '1 hour',
        'invitedByMembershipId', i.invited_by_membership_id,
        'invitedByName', (SELECT coalesce(m.display_name, m.identifiers #>> '{0,value}')
                          FROM identity.memberships m WHERE m.id = i.invited_by_membership_id),
        'replacesInvitationId', i.replaces_invitation_id,
        'roles', ARRAY(
            SELECT json_build_object(
                'roleId', r.id, 'code', r.code, 'name', r.name, 'endsOn', o.ends_on,
                'scope', identity.describe_scope(o.kind, o.place_id, o.include_descendants),
                'placeName', (SELECT p.name FROM identity.places p WHERE p.kind = o.kind AND p.id = o.place_id))
            FROM identity.invitation_offers o JOIN identity.roles r ON r.id = o.role_id
            WHERE o.invitation_id = i.id ORDER BY r.code, o.place_id),
        'deliveryState', (SELECT CASE d.publication_state WHEN 'published' THEN 'sent'
                                      WHEN 'dead_lettered' THEN 'failed' ELSE 'pending' END
                          FROM identity.invitation_delivery_states(ARRAY[i.id]) d),
        'manageable', (SELECT identity.caller_is_owner()) OR identity.may_change_invitation(i.id)))";

QByteArray invitationStateCondition(const Field &state)
{
    QByteArray unanswered = "i.accepted_at IS NULL AND i.revoked_at IS NULL";
    if (!state.hasValue())
        return unanswered;
    const QMap<QString, QByteArray> conditions{
        {"open", unanswered + " AND i.expires_at > (SELECT reference.now())"},
        {"expired", unanswered + " AND i.expires_at <= (SELECT reference.now())"},
        {"accepted", "i.accepted_at IS NOT NULL"},
        {"revoked", "i.revoked_at IS NOT NULL"}};
    return conditions.value(state.oneOf(conditions.keys()));
}

Response listInvitations(TenantTransaction &tx, const Request &request, const Keys &keys)
{
    PagedQuery query({.item = InvitationItem,
                      .from = "identity.invitations i",
                      .id = "i.id",
                      .sortKeys = {{"createdAt", "i.created_at", "timestamptz"},
                                   {"expiresAt", "i.expires_at", "timestamptz"},
                                   // A cursor carries its sort value, which must not be the whole address.
                                   {"identifier", "identity.masked(i.normalized_value)", "text"}},
                      .defaultSort = "-createdAt"});
    query.where("i.organization_id = " + query.bind(tx.organizationId()));
    query.where(invitationStateCondition(request.query("state")));
    if (const auto id = request.query("invitationId").optionalId<InvitationId>())
        query.where("i.id = " + query.bind(*id));
    if (const auto text = request.query("q").optionalText())
        query.where("i.search_text LIKE (SELECT reference.containing(" + query.bind(*text) + "))");
    query.addMeta("seats", {"SELECT identity.describe_seats($1)", {tx.organizationId()}});
    return query.answer(tx, request, keys);
}

Json describeInvitation(TenantTransaction &tx, InvitationId id)
{
    return tx.query("SELECT identity.describe_invitation($1)", {id}).one().json();
}

int readLifetime(const Fields &body)
{
    const Field days = body["expiresInDays"];
    return days.hasValue() ? int(days.integer(1, MaxInvitationDays)) : DefaultInvitationDays;
}

QList<Offer> readOffers(const Field &roles)
{
    QList<Offer> offers;
    for (const Field &entry : roles.list(1, MaxRolesPerInvitation)) {
        const Offer offer = readOffer(entry.object({"roleId", "scope", "endsOn"}));
        for (const Offer &earlier : std::as_const(offers)) {
            if (earlier.roleId == offer.roleId)
                entry.refuse("Offer each role once. More places can be added when the person has joined.");
        }
        offers.append(offer);
    }
    return offers;
}

Response postInvitation(TenantTransaction &tx, const Request &request, const Keys &keys)
{
    const Fields body = request.body({"identifierType", "identifier", "roles", "expiresInDays"});
    const QString country =
        tx.query("SELECT country_code FROM organization.organizations WHERE id = $1", {tx.organizationId()})
            .one()
            .text();
    const Identifier person = Identifier::read(body, country);
    const QList<Offer> offers = readOffers(body["roles"]);

    const Invited invited = invitePerson(tx, keys, person, offers, readLifetime(body));
    return Response::json(invited.isNew ? 201 : 200, describeInvitation(tx, invited.id));
}

Response postReissue(TenantTransaction &tx, const Request &request, const Keys &keys)
{
    const auto id = request.pathId<InvitationId>("invitationId");
    const int days = readLifetime(request.body({"expiresInDays"}));
    return Response::created(describeInvitation(tx, reissueInvitation(tx, keys, id, days)));
}

Response postRevocation(TenantTransaction &tx, const Request &request)
{
    const auto id = request.pathId<InvitationId>("invitationId");
    revokeInvitation(tx, id);
    return Response::ok(describeInvitation(tx, id));
}

Route invitationCommand(const char *path, Denial denial, const char *limitName)
{
    Route route = teamCommand("POST", path, denial);
    route.addressLimit = {limitName, {20, std::chrono::minutes(10)}};
    return route;
}

} // namespace

void addInvitationRoutes(RouteTable &routes, const Services &services)
{
    const auto withKeys = [&keys = services.keys](auto handler) {
        return [&keys, handler](TenantTransaction &tx, const Request &request) {
            return handler(tx, request, keys);
        };
    };
    routes.addTenant(teamList("/invitations"), withKeys(listInvitations));
    routes.addTenant(invitationCommand("/invitations", {"identity.invitation.created"}, "invite"),
                     withKeys(postInvitation));
    routes.addTenant(
        invitationCommand("/invitations/{invitationId}/reissue",
                          {"identity.invitation.reissued", "identity.invitation", "invitationId"}, "invite"),
        withKeys(postReissue));
    routes.addTenant(invitationCommand("/invitations/{invitationId}/revocation",
                                       {"identity.invitation.revoked", "identity.invitation", "invitationId"},
                                       "revoke-invitation"),
                     postRevocation);
}

} // namespace orgdesk::server
