// What the audit trail records about API keys and webhooks.
#pragma once

#include "api/contract/actions/AuditAction.h"

namespace orgdesk::actions {

// clang-format off
inline const AuditAction ApiKeyCreated{"identity.api_key.created", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Create an API key"),
    QT_TRANSLATE_NOOP("Audit", "%1 created the API key %3."), {"name"}};
inline const AuditAction ApiKeyRevoked{"identity.api_key.revoked", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Revoke an API key"),
    QT_TRANSLATE_NOOP("Audit", "%1 revoked the API key %3."), {"name"}};
inline const AuditAction WebhookCreated{"events.webhook.created", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Add a webhook"),
    QT_TRANSLATE_NOOP("Audit", "%1 added a webhook to %3."), {"host"}};
inline const AuditAction WebhookPaused{"events.webhook.paused", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Pause a webhook"),
    QT_TRANSLATE_NOOP("Audit", "%1 paused the webhook to %3."), {"host"}};
inline const AuditAction WebhookResumed{"events.webhook.resumed", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Resume a webhook"),
    QT_TRANSLATE_NOOP("Audit", "%1 resumed the webhook to %3."), {"host"}};
inline const AuditAction WebhookRemoved{"events.webhook.removed", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Remove a webhook"),
    QT_TRANSLATE_NOOP("Audit", "%1 removed the webhook to %3."), {"host"}};
inline const AuditAction WebhookRedeliveryRequested{"events.webhook.redelivery_requested", Trail::Organization, Topic::Integrations,
    QT_TRANSLATE_NOOP("Audit", "Deliver to a webhook again"),
    QT_TRANSLATE_NOOP("Audit", "%1 had an event delivered to %3 again."), {"host"}};
// clang-format on

} // namespace orgdesk::actions
