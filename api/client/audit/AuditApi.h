// Reading audit records: the window's own organization's and, for staff, any other's and the platform log.
#pragma once

#include "api/client/ApiClient.h"
#include "api/contract/audit/AuditRecord.h"

namespace orgdesk {

class AuditApi
{
public:
    explicit AuditApi(ApiClient &client) : m_client(client) {}

    Reply<Page<AuditRecord>> list(const PageQuery &query) const;
    Reply<Page<AuditRecord>> listAsStaff(OrganizationId organizationId, const PageQuery &query) const;
    Reply<Page<AuditRecord>> platformLog(const PageQuery &query) const;

    // The first few whose name holds `search`; of one kind, if given.
    Reply<QList<AuditSubject>> subjects(const QString &search, const QString &kind = {}) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
