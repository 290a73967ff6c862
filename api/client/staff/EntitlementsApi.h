// An organization's subscription and overrides: an owner reads their own, and staff change any.
#pragma once

#include "api/client/ApiClient.h"
#include "api/client/staff/Justification.h"
#include "api/contract/staff/Entitlements.h"

namespace orgdesk {

// An invalid time means no end.
class EntitlementsApi
{
public:
    explicit EntitlementsApi(ApiClient &client) : m_client(client) {}

    Reply<Entitlements> own() const;

    Reply<Done> changePlan(OrganizationId id, PlanOfferingId offering, const QDateTime &lapsesAt,
                           const Justification &why) const;
    Reply<Done> suspendSubscription(OrganizationId id, const Justification &why) const;
    Reply<Done> reactivateSubscription(OrganizationId id, const Justification &why) const;

    Reply<Done> overrideLimit(OrganizationId id, const QString &code, LimitValue value,
                              const QDateTime &expiresAt, const Justification &why) const;
    Reply<Done> revokeLimitOverride(OverrideId id, const Justification &why) const;
    Reply<Done> overrideCapability(OrganizationId id, const QString &code, bool isGranted,
                                   const QDateTime &expiresAt, const Justification &why) const;
    Reply<Done> revokeCapabilityOverride(OverrideId id, const Justification &why) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
