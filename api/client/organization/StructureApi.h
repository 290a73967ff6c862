// Listing, adding, deactivating and reactivating the elements of a structure.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/Reply.h"
#include "api/client/Reversal.h"
#include "api/client/organization/StructureRecord.h"

namespace orgdesk {

class StructureApi
{
public:
    explicit StructureApi(ApiClient &client) : m_client(client) {}

    Reply<Page<StructureElement>> list(StructureKind kind, const PageQuery &query) const;
    Reply<StructureElement> add(StructureKind kind, const FieldValues &values,
                                const QStringList &verticalCodes = {}) const;
    Reply<Reversal> setActive(const StructureElement &element, bool isActive) const;
    Reply<Reversal> setVertical(AnyId businessUnitId, const QString &verticalCode, bool isOn) const;
    // Those that any active business unit has.
    Reply<QStringList> verticalsInUse() const;

    // What setActive() sends, for a preview of it.
    static ApiRequest statusRequest(const StructureElement &element, bool isActive);

private:
    ApiClient &m_client;
};

} // namespace orgdesk
