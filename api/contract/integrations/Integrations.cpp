#include "api/contract/integrations/Integrations.h"

#include <QVariant>

namespace orgdesk {

ApiKey ApiKey::fromJson(const QJsonObject &json)
{
    return {.id = ApiKeyId::fromJson(json["apiKeyId"]),
            .name = json["name"].toString(),
            .endsIn = json["endsIn"].toString(),
            .permissionCodes = json["permissionCodes"].toVariant().toStringList(),
            .createdAt = json["createdAt"].toVariant().toDateTime(),
            .lastUsedAt = json["lastUsedAt"].toVariant().toDateTime(),
            .secret = json["apiKey"].toString()};
}

Webhook Webhook::fromJson(const QJsonObject &json)
{
    return {.id = WebhookId::fromJson(json["webhookId"]),
            .url = QUrl(json["url"].toString()),
            .eventTypes = json["eventTypes"].toVariant().toStringList(),
            .isPaused = json["status"].toString() == u"paused",
            .createdAt = json["createdAt"].toVariant().toDateTime(),
            .secret = json["secret"].toString()};
}

WebhookDelivery WebhookDelivery::fromJson(const QJsonObject &json)
{
    const QHash<QString, State> states{{"delivered", State::Delivered}, {"failed", State::Failed}};
    return {.id = WebhookDeliveryId::fromJson(json["deliveryId"]),
            .eventType = json["eventType"].toString(),
            .state = states.value(json["state"].toString(), State::Pending),
            .attempts = json["attempts"].toInt(),
            .createdAt = json["createdAt"].toVariant().toDateTime(),
            .nextAttemptAt = json["nextAttemptAt"].toVariant().toDateTime(),
            .lastStatus = json["lastStatus"].toInt(),
            .lastFailure = json["lastFailure"].toString()};
}

} // namespace orgdesk
