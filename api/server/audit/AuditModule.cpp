#include "api/server/audit/AuditModule.h"

namespace orgdesk::server {

Module auditModule()
{
    return {};
}

} // namespace orgdesk::server
