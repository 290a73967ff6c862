// The dialogs in which staff change one organization's subscription and overrides.
#pragma once

#include "api/client/staff/EntitlementsApi.h"
#include "api/contract/staff/Support.h"

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class EntitlementActions
{
    Q_DECLARE_TR_FUNCTIONS(EntitlementActions)

public:
    EntitlementActions(ApiClient &client, SupportOrganization organization, QWidget *parent);

    void changePlan(const Entitlements &current) const;
    void setSubscriptionSuspended(bool isSuspended) const;
    void overrideLimit(const Entitlements::Limit &limit) const;
    void revokeOverride(const Entitlements::Limit &limit) const;

    // Grants what the plan lacks, and withholds what it includes.
    void overrideCapability(const Entitlements::Capability &capability) const;
    void revokeOverride(const Entitlements::Capability &capability) const;

private:
    ApiClient &m_client;
    EntitlementsApi m_api;
    SupportOrganization m_organization;
    QWidget *m_parent;
};

} // namespace orgdesk
