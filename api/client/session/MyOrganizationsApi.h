// The organizations that a person can enter, and the two ways to gain one: creating it, or being invited.
#pragma once

#include "api/client/Reply.h"
#include "api/contract/session/Onboarding.h"

namespace orgdesk {

class ApiClient;

class MyOrganizationsApi
{
public:
    explicit MyOrganizationsApi(ApiClient &client) : m_client(client) {}

    // Every page of them.
    Reply<QList<MyOrganization>> all() const;
    Reply<QList<OfferedPlan>> plans(const QString &countryCode) const;
    // Sending the same key again never makes a second organization.
    Reply<OrganizationId> create(const NewOrganization &organization, const QString &idempotencyKey) const;
    Reply<JoinOffer> preview(const QString &token) const;
    Reply<OrganizationId> join(const QString &token) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
