// The commands on invitations, for their routes and for other modules. A refusal is thrown as a Problem that
// has written nothing and leaves the transaction usable.
#pragma once

#include "api/contract/team/Offer.h"
#include "api/server/identity/Identifier.h"
#include "api/server/routing/Transactions.h"

namespace orgdesk::server {

class Keys;

struct Invited
{
    InvitationId id;
    bool isNew = false; // false if the same offer was already open, and nothing was sent
};

// A role may come several times, at different places and with the same last day.
Invited invitePerson(TenantTransaction &tx, const Keys &keys, const Identifier &person,
                     const QList<Offer> &offers, int expiresInDays = DefaultInvitationDays);

InvitationId reissueInvitation(TenantTransaction &tx, const Keys &keys, InvitationId invitation,
                               int expiresInDays);

void revokeInvitation(TenantTransaction &tx, InvitationId invitation);

} // namespace orgdesk::server
