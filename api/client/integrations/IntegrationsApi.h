// An organization's API keys and webhooks.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/integrations/Integrations.h"

namespace orgdesk {

class IntegrationsApi
{
public:
    explicit IntegrationsApi(ApiClient &client) : m_client(client) {}

    Reply<QList<ApiKey>> apiKeys() const;
    Reply<ApiKey> createApiKey(const QString &name, const QStringList &permissionCodes) const;
    Reply<Done> revokeApiKey(ApiKeyId id) const;

    Reply<QList<Webhook>> webhooks() const;
    Reply<Webhook> createWebhook(const QString &url, const QStringList &eventTypes) const;
    Reply<Done> setWebhookPaused(WebhookId id, bool isPaused) const;
    Reply<Done> removeWebhook(WebhookId id) const;

    Reply<Page<WebhookDelivery>> deliveries(WebhookId id, const PageQuery &query) const;
    Reply<Done> redeliver(WebhookDeliveryId id) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
