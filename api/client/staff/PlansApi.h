// Plans, markets and the catalogue of codes, as staff keep them.
#pragma once

#include "api/client/ApiClient.h"
#include "api/client/staff/Justification.h"
#include "api/contract/staff/Plans.h"

namespace orgdesk {

class PlansApi
{
public:
    explicit PlansApi(ApiClient &client) : m_client(client) {}

    Reply<QList<PlanVersion>> versions() const;

    // Both resolve to the draft.
    Reply<PlanVersionId> create(const QString &code, const QString &name, const Justification &why) const;
    Reply<PlanVersionId> draft(PlanId id, const Justification &why) const;

    Reply<Done> setCapability(PlanVersionId id, const QString &code, bool isIncluded,
                              const Justification &why) const;
    Reply<Done> setLimit(PlanVersionId id, const QString &code, LimitValue value,
                         const Justification &why) const;
    Reply<Done> publish(PlanVersionId id, const Justification &why) const;
    Reply<Done> retire(PlanVersionId id, const Justification &why) const;
    Reply<Done> offer(PlanVersionId id, const OfferingTerms &terms, const Justification &why) const;

    Reply<QList<Market>> markets() const;
    Reply<Done> setMarketOpen(const QString &countryCode, bool isOpen, const Justification &why) const;

    Reply<QList<CatalogCode>> catalog() const;
    Reply<Done> declare(const CatalogCode &code, const Justification &why) const;
    Reply<Done> deprecate(const CatalogCode &code, const Justification &why) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
