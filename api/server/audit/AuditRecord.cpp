#include "api/server/audit/AuditRecord.h"

namespace orgdesk::server {

void recordAudit(TenantTransaction &tx, const AuditRecord &record)
{
    QJsonArray changes;
    for (const AuditChange &change : record.changes) {
        QJsonObject entry{{"attribute", change.attribute}};
        if (!change.before.isNull())
            entry.insert("before", change.before);
        if (!change.after.isNull())
            entry.insert("after", change.after);
        changes.append(entry);
    }
    tx.enqueue("SELECT audit.record($1, $2, $3, $4, $5)",
               {record.action.name, record.targetKind, AnyId(record.targetId), changes, record.reason});
}

} // namespace orgdesk::server
