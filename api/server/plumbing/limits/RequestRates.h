// How many requests a person, an organization, and a person on one route may make in a minute.
#pragma once

#include "api/server/plumbing/limits/Counters.h"

#include <memory>

namespace orgdesk::server {

struct AccessClaims;
class Settings;

// Counted in Redis if there is one, and otherwise by each replica. These protect capacity, not secrets, so
// they stay open while Redis is away.
class RequestRates
{
public:
    explicit RequestRates(const Settings &settings);

    // Throws 429.
    void admitCaller(const AccessClaims &caller, const QByteArray &endpoint);
    void admitToTenant(OrganizationId tenant);

    // Only for a caller who proved to be a member, so that a stranger cannot use up an organization's share.
    void countForTenant(OrganizationId tenant);

    // Finding an organization by its host, without signing in: 60 a minute from one address. With a code, it
    // counts only the first time in that minute.
    void admitResolving(const QHostAddress &caller);
    void countResolving(const QHostAddress &caller, const std::optional<QString> &code = {});

private:
    bool isOn() const { return m_counters != nullptr; }

    std::unique_ptr<Counters> m_counters;
    Limit m_user;
    Limit m_tenant;
    Limit m_endpoint;
};

} // namespace orgdesk::server
