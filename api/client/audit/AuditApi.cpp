#include "api/client/audit/AuditApi.h"

namespace orgdesk {

Reply<Page<AuditRecord>> AuditApi::list(const PageQuery &query) const
{
    return m_client.page<AuditRecord>(ApiRequest::get("/audit-records").paged(query));
}

Reply<Page<AuditRecord>> AuditApi::listAsStaff(OrganizationId organizationId, const PageQuery &query) const
{
    return m_client.page<AuditRecord>(
        ApiRequest::get("/platform-admin/organizations/%1/audit-records", organizationId).paged(query));
}

Reply<Page<AuditRecord>> AuditApi::platformLog(const PageQuery &query) const
{
    return m_client.page<AuditRecord>(ApiRequest::get("/platform-admin/audit-records").paged(query));
}

Reply<QList<AuditSubject>> AuditApi::subjects(const QString &search, const QString &kind) const
{
    return m_client.list<AuditSubject>(
        ApiRequest::get("/audit-subjects").query("q", search).query("kind", kind));
}

} // namespace orgdesk
