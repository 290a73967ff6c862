#include "api/contract/actions/IntegrationActions.h"
#include "api/contract/problems/EventProblems.h"
#include "api/server/audit/AuditRecord.h"
#include "api/server/integrations/events/Destination.h"
#include "api/server/integrations/events/EventOptions.h"
#include "api/server/integrations/events/EventsModule.h"
#include "api/server/plumbing/routing/PagedQuery.h"
#include "api/server/plumbing/security/Secrets.h"

#include <QUrl>

namespace orgdesk::server {
namespace {

constexpr auto WebhookKind = "events.webhook";
constexpr qsizetype MaxWebhookUrlLength = 2000;

const QByteArray WebhookJson = R"(json_build_object(
    'webhookId', w.id, 'url', w.url, 'eventTypes', w.event_types, 'status', w.status, 'createdAt', w.created_at))";

const QByteArray DeliveryJson = R"(json_build_object(
    'deliveryId', d.id, 'eventId', d.event_id, 'eventType', d.event_type, 'correlationId', d.correlation_id,
    'state', d.state, 'attempts', d.attempts, 'createdAt', d.created_at, 'lastAttemptAt', d.last_attempt_at,
    'nextAttemptAt', CASE d.state WHEN 'pending' THEN d.next_attempt_at END,
    'lastStatus', d.last_status, 'lastFailure', d.last_failure))";

// Only the host is recorded: a receiver's path is often its secret.
void auditWebhook(TenantTransaction &tx, const AuditAction &action, const QJsonObject &webhook)
{
    recordAudit(
        tx, {.action = action,
             .targetKind = QString::fromLatin1(WebhookKind),
             .targetId = AnyId::fromJson(webhook["webhookId"]).uuid(),
             .changes = {{.attribute = "webhook.host", .after = QUrl(webhook["url"].toString()).host()}}});
}

QJsonObject findWebhook(TenantTransaction &tx, AnyId id)
{
    const auto webhook =
        tx.query("SELECT " + WebhookJson + " FROM events.webhooks w WHERE w.id = $1", {id}).first();
    if (!webhook)
        throw Problem(problems::WebhookNotFound);
    return webhook->json().toObject();
}

Response listWebhooks(TenantTransaction &tx, const Request &)
{
    return Response::ok(tx.lastQuery("SELECT coalesce(json_agg(" + WebhookJson
                                     + " ORDER BY w.created_at), '[]') FROM events.webhooks w")
                            .one()
                            .json());
}

Response createWebhook(const Services &services, TenantTransaction &tx, const Request &request)
{
    static const QRegularExpression eventTypeForm(R"((?=.{1,120}$)[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)*)");
    const Fields body = request.body({"url", "eventTypes"});
    const QUrl url(body["url"].text(MaxWebhookUrlLength), QUrl::StrictMode);
    const QString encodedUrl = url.toString(QUrl::FullyEncoded);
    QStringList eventTypes;
    for (const Field &type : body["eventTypes"].hasValue() ? body["eventTypes"].list(0, 100) : QList<Field>())
        eventTypes.append(type.matching(
            eventTypeForm, "Must be an event type or its first parts, such as organization.outlet."));
    if (encodedUrl.size() > MaxWebhookUrlLength
        || !isAcceptableDestination(url, services.settings.isOn(options::AllowPrivateWebhooks)))
        throw Problem(problems::WebhookDestinationRefused)
            .withField("url", problems::WebhookDestinationRefused.message());

    const AnyId id = AnyId::random();
    const QByteArray secret = randomBytes(32);
    tx.enqueue(
        "INSERT INTO events.webhooks (id, organization_id, url, event_types, sealed_secret) VALUES ($1, $2, $3, $4, $5)",
        {id, tx.organizationId(), encodedUrl, eventTypes,
         services.keys.seal(secret, id.toString().toLatin1())});
    QJsonObject webhook = findWebhook(tx, id);
    auditWebhook(tx, actions::WebhookCreated, webhook);
    webhook.insert("secret", "whsec_" + QString::fromLatin1(secret.toBase64()));
    return Response::created(webhook);
}

Response setWebhookStatus(const char *status, const AuditAction &action, TenantTransaction &tx,
                          const Request &request)
{
    const auto id = request.pathId<AnyId>("webhookId");
    const bool changed =
        tx.query("UPDATE events.webhooks SET status = $2 WHERE id = $1 AND status <> $2", {id, status})
            .affected()
        > 0;
    const QJsonObject webhook = findWebhook(tx, id);
    if (changed)
        auditWebhook(tx, action, webhook);
    return Response::ok(webhook);
}

Response removeWebhook(TenantTransaction &tx, const Request &request)
{
    const auto removed = tx.query("DELETE FROM events.webhooks w WHERE w.id = $1 RETURNING " + WebhookJson,
                                  {request.pathId<AnyId>("webhookId")})
                             .first();
    if (!removed)
        throw Problem(problems::WebhookNotFound);
    auditWebhook(tx, actions::WebhookRemoved, removed->json().toObject());
    return Response::empty();
}

Response listDeliveries(const Keys &keys, TenantTransaction &tx, const Request &request)
{
    const auto id = request.pathId<AnyId>("webhookId");
    findWebhook(tx, id);
    PagedQuery query({.item = DeliveryJson,
                      .from = "events.webhook_deliveries d",
                      .id = "d.id",
                      .sortKeys = {{"createdAt", "d.position", "bigint"}},
                      .defaultSort = "-createdAt"});
    query.where("d.webhook_id = " + query.bind(id));
    return query.answer(tx, request, keys);
}

Response redeliver(TenantTransaction &tx, const Request &request)
{
    const auto delivery =
        tx.query(
              "UPDATE events.webhook_deliveries d SET state = 'pending', attempts = 0, next_attempt_at = reference.now() "
              "WHERE d.id = $1 RETURNING d.webhook_id, "
                  + DeliveryJson,
              {request.pathId<AnyId>("deliveryId")})
            .first();
    if (!delivery)
        throw Problem(problems::WebhookDeliveryNotFound);
    auditWebhook(tx, actions::WebhookRedeliveryRequested, findWebhook(tx, delivery->id<AnyId>()));
    return Response::ok(delivery->json(1));
}

Route ownerRoute(const QByteArray &method, const QByteArray &path, Denial denial = {})
{
    return {.method = method, .path = path, .permission = permissions::AccountManage, .denial = denial};
}

} // namespace

void addWebhookRoutes(RouteTable &routes, const Services &services)
{
    // Elevated, because a webhook goes on sending after the session, or the support visit, that made it.
    Route creation = ownerRoute("POST", "/webhooks", {actions::WebhookCreated});
    creation.elevated = true;
    routes.addTenant(creation, std::bind_front(createWebhook, std::cref(services)));
    routes.addTenant(ownerRoute("GET", "/webhooks"), listWebhooks);
    routes.addTenant(
        ownerRoute("POST", "/webhooks/{webhookId}/pause", {actions::WebhookPaused, WebhookKind, "webhookId"}),
        std::bind_front(setWebhookStatus, "paused", std::cref(actions::WebhookPaused)));
    routes.addTenant(ownerRoute("POST", "/webhooks/{webhookId}/resumption",
                                {actions::WebhookResumed, WebhookKind, "webhookId"}),
                     std::bind_front(setWebhookStatus, "active", std::cref(actions::WebhookResumed)));
    routes.addTenant(
        ownerRoute("DELETE", "/webhooks/{webhookId}", {actions::WebhookRemoved, WebhookKind, "webhookId"}),
        removeWebhook);
    routes.addTenant(ownerRoute("GET", "/webhooks/{webhookId}/deliveries").paged(),
                     std::bind_front(listDeliveries, std::cref(services.keys)));
    routes.addTenant(ownerRoute("POST", "/webhook-deliveries/{deliveryId}/redelivery",
                                {actions::WebhookRedeliveryRequested}),
                     redeliver);
}

} // namespace orgdesk::server
