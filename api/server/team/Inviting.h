// The commands on invitations, for their routes and for other modules. A refusal is thrown as a Problem that
// has written nothing and leaves the transaction usable.
#pragma once

#include "api/contract/team/Offer.h"
#include "api/server/messaging/address/Identifier.h"
#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

struct Invited
{
    InvitationId id;
    bool isNew = false; // false if the same offer was already open, and nothing was sent
};

// Sends invitations in the caller's name.
class Inviter
{
public:
    Inviter(TenantTransaction &tx, const Services &services);

    // A role may come several times, at different places and with the same last day.
    Invited invite(const Identifier &person, const QList<Offer> &offers,
                   int expiresInDays = DefaultInvitationDays);

    InvitationId reissue(InvitationId invitation, int expiresInDays);

private:
    TenantTransaction &m_tx;
    const Keys &m_keys;
    std::optional<int> m_accountLimit; // a day, over all of the caller's organizations on a public plan
};

void revokeInvitation(TenantTransaction &tx, InvitationId invitation);

} // namespace orgdesk::server
