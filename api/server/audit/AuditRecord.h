// What a command did, written to the organization's audit trail in the command's own transaction.
#pragma once

#include "api/contract/actions/AuditAction.h"
#include "api/server/plumbing/routing/Transactions.h"

#include <QJsonArray>

namespace orgdesk::server {

// Null means that there was, or is, no value.
struct AuditChange
{
    QString attribute;
    QJsonValue before = {};
    QJsonValue after = {};
};

struct AuditRecord
{
    const AuditAction &action;
    QString targetKind;
    QUuid targetId;
    QList<AuditChange> changes = {};
    std::optional<QString> reason = {};
};

// Costs no round trip of its own. SQL calls audit.record() for the same.
void recordAudit(TenantTransaction &tx, const AuditRecord &record);

} // namespace orgdesk::server
