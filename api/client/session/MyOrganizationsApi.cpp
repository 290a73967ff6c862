#include "api/client/session/MyOrganizationsApi.h"

#include "api/client/ApiClient.h"

namespace orgdesk {
namespace {

OrganizationId organizationIdOf(const ApiResponse &response)
{
    return OrganizationId::fromJson(response.data().value("organizationId"));
}

} // namespace

Reply<QList<MyOrganization>> MyOrganizationsApi::all() const
{
    return m_client.everyPage<MyOrganization>(ApiRequest::get("/organizations"));
}

Reply<QList<OfferedPlan>> MyOrganizationsApi::plans(const QString &countryCode) const
{
    return m_client.list<OfferedPlan>(ApiRequest::get("/plan-offerings").query("countryCode", countryCode));
}

Reply<OrganizationId> MyOrganizationsApi::create(const NewOrganization &organization,
                                                 const QString &idempotencyKey) const
{
    return m_client
        .send(ApiRequest::post("/organizations").json(organization.toJson()).idempotencyKey(idempotencyKey))
        .map(organizationIdOf);
}

Reply<JoinOffer> MyOrganizationsApi::preview(const QString &token) const
{
    return m_client.one<JoinOffer>(ApiRequest::post("/invitation-previews")
                                       .json({{"token", token}})
                                       .anonymous()
                                       .changes(Topic::Nothing));
}

Reply<OrganizationId> MyOrganizationsApi::join(const QString &token) const
{
    return m_client.send(ApiRequest::post("/invitation-acceptances").json({{"token", token}}))
        .map(organizationIdOf);
}

} // namespace orgdesk
