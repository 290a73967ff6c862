// Asks who has access and why, what a command would change, and what needs attention.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/access/Access.h"
#include "api/contract/access/Impact.h"
#include "api/contract/access/Overview.h"
#include "api/contract/team/Role.h"

namespace orgdesk {

class AccessApi
{
public:
    explicit AccessApi(ApiClient &client) : m_client(client) {}

    // Takes the filter asOf. The page's meta.access has outletName, asOf, memberTotal and isPartial.
    Reply<Page<OutletAccess>> atOutlet(OutletId id, const PageQuery &query) const;
    // The page's meta.access has memberName, outletTotal and isPartial.
    Reply<Page<ReachedOutlet>> ofMember(MembershipId id, const PageQuery &query) const;
    Reply<AccessDecision> decide(MembershipId member, const QString &permissionCode, OutletId outlet) const;
    // The first active outlets that match, of those whose team the caller manages.
    Reply<QList<OfferablePlace>> managedOutlets(const QString &search) const;

    // Sends the command as a dry run.
    Reply<Impact> impactOf(ApiRequest command) const;

    Reply<Overview> overview() const;
    Reply<Page<Concern>> concerns(Attention::Kind kind, const PageQuery &query) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
