// Reading outlets and their history, and the requests that move and assign them.
#pragma once

#include "api/client/ApiRequest.h"
#include "api/client/Reply.h"
#include "api/client/Reversal.h"
#include "api/contract/organization/OutletHistory.h"

namespace orgdesk {

class ApiClient;

struct AssignmentTerms
{
    StructureKind kind = StructureKind::LegalEntity;
    AnyId targetId{};
    QDate validFrom{};  // Invalid for today at each outlet's site.
    QDate validUntil{}; // Invalid for no end.
};

class OutletsApi
{
public:
    explicit OutletsApi(ApiClient &client) : m_client(client) {}

    Reply<Page<Outlet>> list(const PageQuery &query) const;
    // How many outlets list() has for these filters, with the search as "q".
    Reply<int> count(const Filters &filters) const;
    Reply<Outlet> read(AnyId id) const;
    Reply<OutletHistory> history(AnyId id) const;

    // Runs a command about `period` as the user saw it, with If-Match. It fails with 412 if the period has
    // changed.
    Reply<Done> runIfUnchanged(AnyId outletId, const AssignmentPeriod &period,
                               const ApiRequest &command) const;

    Reply<Reversal> move(const Outlet &outlet, AnyId parentId) const;

    // These are requests so that each can be previewed before it is run. A null `parentId` is the top level.
    static ApiRequest moveRequest(AnyId outletId, AnyId parentId);
    static ApiRequest assignRequest(const QList<AnyId> &outletIds, const AssignmentTerms &terms);
    static ApiRequest cancelRequest(AnyId outletId, const AssignmentPeriod &period);

private:
    ApiClient &m_client;
};

} // namespace orgdesk
