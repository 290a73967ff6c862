// Which audit records a request asks for. The lists and the export share it.
#pragma once

#include "api/server/http/Request.h"
#include "api/server/postgres/Parameter.h"

#include <functional>

namespace orgdesk::server {

// Takes a value for the statement, and answers its placeholder, such as $2.
using AuditValueBinder = std::function<QByteArray(Parameter)>;

// Conditions on audit.records, aliased `r`, from the query's action, outcome, actorId, bySupport, targetKind,
// targetId, involving, from and to. audit.describe_record(r.id) gives a record as JSON, with its names.
QByteArrayList auditConditions(const Request &request, const AuditValueBinder &bind);

// The same for the platform log, which knows no members: organizationId in place of bySupport and involving.
QByteArrayList platformLogConditions(const Request &request, const AuditValueBinder &bind);

} // namespace orgdesk::server
