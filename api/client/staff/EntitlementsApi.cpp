#include "api/client/staff/EntitlementsApi.h"

namespace orgdesk {

Reply<Entitlements> EntitlementsApi::own() const
{
    return m_client.one<Entitlements>(ApiRequest::get("/subscription"));
}

Reply<Done> EntitlementsApi::changePlan(OrganizationId id, PlanOfferingId offering, const QDateTime &lapsesAt,
                                        const Justification &why) const
{
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/organizations/%1/subscription/plan-changes", id),
                    {{"planOfferingId", offering.toJson()}, {"lapsesAt", endToJson(lapsesAt)}}));
}

Reply<Done> EntitlementsApi::suspendSubscription(OrganizationId id, const Justification &why) const
{
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/organizations/%1/subscription/suspension", id)));
}

Reply<Done> EntitlementsApi::reactivateSubscription(OrganizationId id, const Justification &why) const
{
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/organizations/%1/subscription/reactivation", id)));
}

Reply<Done> EntitlementsApi::overrideLimit(OrganizationId id, const QString &code, LimitValue value,
                                           const QDateTime &expiresAt, const Justification &why) const
{
    return m_client.run(why.applyTo(
        ApiRequest::post("/platform-admin/organizations/%1/limit-overrides", id),
        {{"limitCode", code}, {"value", limitValueToJson(value)}, {"expiresAt", endToJson(expiresAt)}}));
}

Reply<Done> EntitlementsApi::revokeLimitOverride(OverrideId id, const Justification &why) const
{
    return m_client.run(why.applyTo(ApiRequest::post("/platform-admin/limit-overrides/%1/revocation", id)));
}

Reply<Done> EntitlementsApi::overrideCapability(OrganizationId id, const QString &code, bool isGranted,
                                                const QDateTime &expiresAt, const Justification &why) const
{
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/organizations/%1/capability-overrides", id),
                    {{"capabilityCode", code},
                     {"effect", isGranted ? QString("grant") : QString("deny")},
                     {"expiresAt", endToJson(expiresAt)}}));
}

Reply<Done> EntitlementsApi::revokeCapabilityOverride(OverrideId id, const Justification &why) const
{
    return m_client.run(
        why.applyTo(ApiRequest::post("/platform-admin/capability-overrides/%1/revocation", id)));
}

} // namespace orgdesk
