// Which audit records a request asks for. The lists and the export share it.
#pragma once

#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/postgres/Parameter.h"

#include <functional>

#include <QStringList>

namespace orgdesk::server {

// Takes a value for the statement, and answers its placeholder, such as $2.
using AuditValueBinder = std::function<QByteArray(Parameter)>;

// The platform log knows no members: it has organizationId in place of bySupport and involving.
inline const QStringList RecordFilters{"action",   "outcome", "actorId", "targetKind",
                                       "targetId", "from",    "to"};
inline const QStringList AuditFilters = RecordFilters + QStringList{"bySupport", "involving"};
inline const QStringList PlatformLogFilters = RecordFilters + QStringList{"organizationId"};

// Conditions on audit.records, aliased `r`. audit.describe_record(r.id) gives a record as JSON, with its
// names.
QByteArrayList auditConditions(const Request &request, const AuditValueBinder &bind);

QByteArrayList platformLogConditions(const Request &request, const AuditValueBinder &bind);

} // namespace orgdesk::server
