#include "api/client/integrations/IntegrationsApi.h"

#include <QJsonArray>

namespace orgdesk {

Reply<QList<ApiKey>> IntegrationsApi::apiKeys() const
{
    return m_client.list<ApiKey>(ApiRequest::get("/api-keys"));
}

Reply<ApiKey> IntegrationsApi::createApiKey(const QString &name, const QStringList &permissionCodes) const
{
    return m_client.one<ApiKey>(
        ApiRequest::post("/api-keys")
            .json({{"name", name}, {"permissionCodes", QJsonArray::fromStringList(permissionCodes)}})
            .changes(Topic::Integrations));
}

Reply<Done> IntegrationsApi::revokeApiKey(ApiKeyId id) const
{
    return m_client.run(ApiRequest::post("/api-keys/%1/revocation", id).changes(Topic::Integrations));
}

// A receiver's address is often its secret, so it stays out of the offline cache.
Reply<QList<Webhook>> IntegrationsApi::webhooks() const
{
    return m_client.list<Webhook>(ApiRequest::get("/webhooks").uncached());
}

Reply<Webhook> IntegrationsApi::createWebhook(const QString &url, const QStringList &eventTypes) const
{
    return m_client.one<Webhook>(
        ApiRequest::post("/webhooks")
            .json({{"url", url}, {"eventTypes", QJsonArray::fromStringList(eventTypes)}})
            .changes(Topic::Integrations));
}

Reply<Done> IntegrationsApi::setWebhookPaused(WebhookId id, bool isPaused) const
{
    return m_client.run(
        ApiRequest::post(isPaused ? QString("/webhooks/%1/pause") : QString("/webhooks/%1/resumption"), id)
            .changes(Topic::Integrations));
}

Reply<Done> IntegrationsApi::removeWebhook(WebhookId id) const
{
    return m_client.run(ApiRequest::remove("/webhooks/%1", id).changes(Topic::Integrations));
}

Reply<Page<WebhookDelivery>> IntegrationsApi::deliveries(WebhookId id, const PageQuery &query) const
{
    return m_client.page<WebhookDelivery>(ApiRequest::get("/webhooks/%1/deliveries", id).paged(query));
}

Reply<Done> IntegrationsApi::redeliver(WebhookDeliveryId id) const
{
    return m_client.run(
        ApiRequest::post("/webhook-deliveries/%1/redelivery", id).changes(Topic::Integrations));
}

} // namespace orgdesk
