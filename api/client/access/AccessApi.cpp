#include "api/client/access/AccessApi.h"

namespace orgdesk {

Reply<Page<OutletAccess>> AccessApi::atOutlet(OutletId id, const PageQuery &query) const
{
    return m_client.page<OutletAccess>(ApiRequest::get("/outlets/%1/access", id).paged(query));
}

Reply<Page<ReachedOutlet>> AccessApi::ofMember(MembershipId id, const PageQuery &query) const
{
    return m_client.page<ReachedOutlet>(ApiRequest::get("/memberships/%1/access", id).paged(query));
}

Reply<AccessDecision> AccessApi::decide(MembershipId member, const QString &permissionCode,
                                        OutletId outlet) const
{
    return m_client.one<AccessDecision>(ApiRequest::get("/memberships/%1/access-decision", member)
                                            .query("permissionCode", permissionCode)
                                            .query("outletId", outlet)
                                            .uncached());
}

Reply<QList<OfferablePlace>> AccessApi::managedOutlets(const QString &search) const
{
    return m_client.list<OfferablePlace>(
        ApiRequest::get("/places").paged({.search = search, .filters = {{"kind", "outlet"}}, .limit = 50}));
}

Reply<Impact> AccessApi::impactOf(ApiRequest command) const
{
    return m_client.send(command.dryRun()).map([](const ApiResponse &response) {
        return Impact::fromJson(response.meta().value("impact").toObject());
    });
}

Reply<Overview> AccessApi::overview() const
{
    return m_client.one<Overview>(ApiRequest::get("/overview"));
}

Reply<Page<Concern>> AccessApi::concerns(Attention::Kind kind, const PageQuery &query) const
{
    return m_client.page<Concern>(ApiRequest::get("/overview/concerns")
                                      .query("kind", Attention::kindNames().at(int(kind)))
                                      .paged(query));
}

} // namespace orgdesk
