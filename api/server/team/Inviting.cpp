#include "api/server/team/Inviting.h"

#include "api/contract/problems/TeamProblems.h"
#include "api/server/account/credentials/Registration.h"
#include "api/server/messaging/Outbox.h"
#include "api/server/plumbing/http/Problem.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QHash>
#include <QSet>

namespace orgdesk::server {
namespace {

constexpr int DailyInvitationsOfAnAccount = 60;

// The token itself leaves this constructor only hashed and sealed.
struct NewInvitation
{
    explicit NewInvitation(const Keys &keys)
    {
        const QString token = randomToken();
        tokenHash = sha256(token.toLatin1());
        sealedToken = sealForMessage(keys, id.uuid(), token);
    }

    InvitationId id = InvitationId::random();
    QByteArray tokenHash;
    QByteArray sealedToken;
};

InvitationId invitationOrRefusal(const Row &outcome)
{
    static const QHash<QString, const ProblemCode *> codes{
        {"not_found", &problems::InvitationNotFound},
        {"closed", &problems::InvitationClosed},
        {"unavailable", &problems::InvitationRefused},
        {"ended", &problems::RoleEndPassed},
        {"vertical", &problems::InvitationRoleVerticalInactive},
        {"already_member", &problems::InviteeAlreadyMember},
        {"already_open", &problems::InvitationAlreadyOpen},
        {"pending_limit", &problems::InvitationPendingLimitReached},
    };
    const QString refusal = outcome.text("refusal");
    if (refusal.isEmpty())
        return outcome.id<InvitationId>("invitation_id");
    if (refusal == "privilege")
        throw Problem(problems::InvitationPrivilegeExceeded).asDenial("privilege_exceeded");
    if (refusal == "rate_limit") {
        throw Problem(problems::InvitationRateLimited)
            .withRetryAfter(std::chrono::seconds(outcome.integer("retry_after_seconds")));
    }
    throw Problem(*codes.value(refusal, &problems::InternalError));
}

QJsonArray offerRows(const QList<Offer> &offers)
{
    QSet<RoleId> roles;
    QJsonArray rows;
    for (const Offer &offer : offers) {
        roles.insert(offer.roleId);
        rows.append(QJsonObject{
            {"role_id", offer.roleId.toJson()},
            {"kind", offer.scope.kindName()},
            {"place_id", offer.scope.id.toJson()},
            {"include_descendants", offer.scope.includeDescendants},
            {"ends_on", offer.endsOn.isValid() ? offer.endsOn.toString(Qt::ISODate) : QJsonValue()}});
    }
    if (roles.isEmpty() || roles.size() > MaxRolesPerInvitation)
        throw Problem::invalid("roles", "An invitation offers from one to five roles.");
    return rows;
}

} // namespace

Inviter::Inviter(TenantTransaction &tx, const Services &services)
    : m_tx(tx), m_keys(services.keys),
      m_accountLimit(isRegistrationOpen(tx, services) ? std::optional(DailyInvitationsOfAnAccount)
                                                      : std::nullopt)
{}

Invited Inviter::invite(const Identifier &person, const QList<Offer> &offers, int expiresInDays)
{
    const NewInvitation fresh(m_keys);
    const Rows outcome = m_tx.query(
        R"(SELECT * FROM identity.invite(
               $1, $2, ARRAY(SELECT o FROM jsonb_populate_recordset(NULL::identity.offer, $3) o), $4, $5, $6, $7))",
        {fresh.id, person.value(), offerRows(offers), expiresInDays, fresh.tokenHash, fresh.sealedToken,
         m_accountLimit});
    const InvitationId id = invitationOrRefusal(outcome.one());
    return {id, id == fresh.id};
}

InvitationId Inviter::reissue(InvitationId invitation, int expiresInDays)
{
    const NewInvitation fresh(m_keys);
    return invitationOrRefusal(
        m_tx.query("SELECT * FROM identity.reissue_invitation($1, $2, $3, $4, $5, $6)",
                   {invitation, fresh.id, expiresInDays, fresh.tokenHash, fresh.sealedToken, m_accountLimit})
            .one());
}

void revokeInvitation(TenantTransaction &tx, InvitationId invitation)
{
    invitationOrRefusal(tx.query("SELECT * FROM identity.revoke_invitation($1)", {invitation}).one());
}

} // namespace orgdesk::server
