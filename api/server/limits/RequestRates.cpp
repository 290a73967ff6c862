#include "api/server/limits/RequestRates.h"

#include "api/server/http/Problem.h"
#include "api/server/limits/CounterStores.h"
#include "api/server/runtime/Options.h"
#include "api/server/security/AccessTokens.h"

namespace orgdesk::server {
namespace {

Limit perMinute(const Settings &settings, const Option &option)
{
    return {settings.integer(option, 1, 1'000'000'000), std::chrono::minutes(1)};
}

template <typename Check>
void unlessStoreIsAway(const Check &check)
{
    try {
        check();
    } catch (const Problem &problem) {
        if (&problem.code() != &problems::Unavailable)
            throw;
    }
}

} // namespace

RequestRates::RequestRates(const Settings &settings)
    : m_user(perMinute(settings, options::UserRateLimit)),
      m_tenant(perMinute(settings, options::TenantRateLimit)),
      m_endpoint(perMinute(settings, options::EndpointRateLimit))
{
    if (!settings.isOn(options::NoRateLimits))
        m_counters = settings.isSet(options::RedisUrl) ? countersInRedis(settings.value(options::RedisUrl))
                                                       : countersInMemory();
}

void RequestRates::admitCaller(const AccessClaims &caller, const QByteArray &endpoint)
{
    if (!isOn())
        return;
    const IdentityId person = caller.actorId.isNull() ? caller.identityId : caller.actorId;
    const CounterKey key =
        caller.apiKeyId.isNull()
            ? CounterKey::ofUser("requests", person)
            : CounterKey::ofTenant("requests", caller.tenantId).per(caller.apiKeyId.toString());
    unlessStoreIsAway([&] {
        m_counters->enforce(key, m_user);
        m_counters->enforce(key.per(QString::fromLatin1(endpoint)), m_endpoint);
    });
}

void RequestRates::admitToTenant(OrganizationId tenant)
{
    if (isOn() && !tenant.isNull())
        unlessStoreIsAway(
            [&] { m_counters->requireRoom(CounterKey::ofTenant("requests", tenant), m_tenant); });
}

void RequestRates::countForTenant(OrganizationId tenant)
{
    if (isOn())
        unlessStoreIsAway(
            [&] { m_counters->hit(CounterKey::ofTenant("requests", tenant), m_tenant.window); });
}

} // namespace orgdesk::server
