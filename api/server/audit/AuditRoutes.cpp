#include "api/server/audit/AuditModule.h"

#include "api/server/audit/AuditFilter.h"
#include "api/server/plumbing/routing/PagedQuery.h"

namespace orgdesk::server {
namespace {

using ConditionReader = QByteArrayList (*)(const Request &, const AuditValueBinder &);

PagedQuery newestFirst(const QByteArray &relation, const QByteArray &describe, ConditionReader conditions,
                       const Request &request)
{
    PagedQuery query({.item = describe + "(r.id)",
                      .from = relation + " r",
                      .id = "r.id",
                      .sortKeys = {{"occurredAt", "r.position", "bigint"}},
                      .defaultSort = "-occurredAt"});
    for (const QByteArray &condition : conditions(request, std::bind_front(&PagedQuery::bind, &query)))
        query.where(condition);
    return query;
}

Response listAuditRecords(const Keys &keys, TenantTransaction &tx, const Request &request)
{
    return newestFirst("audit.records", "audit.describe_record", auditConditions, request)
        .answer(tx, request, keys);
}

Response findAuditSubjects(TenantTransaction &tx, const Request &request)
{
    const QString search = request.query("q").optionalText().value_or(QString());
    return Response::ok(
        tx.lastQuery("SELECT audit.find_subjects($1, $2)", {search, request.query("kind").optionalText()})
            .one()
            .json());
}

Response listAuditRecordsAsStaff(const Keys &keys, StaffTransaction &tx, const Request &request)
{
    const auto organizationId = request.pathId<OrganizationId>("organizationId");
    tx.enqueue("SELECT platform.require_organization_for_staff($1)", {organizationId});
    PagedQuery query =
        newestFirst("audit.records_for_staff", "audit.describe_record", auditConditions, request);
    query.where("r.organization_id = " + query.bind(organizationId));
    return query.answer(tx, request, keys);
}

Response listPlatformLog(const Keys &keys, StaffTransaction &tx, const Request &request)
{
    return newestFirst("audit.platform_records_for_staff", "audit.describe_platform_record",
                       platformLogConditions, request)
        .answer(tx, request, keys);
}

} // namespace

void addAuditRoutes(RouteTable &routes, const Services &services)
{
    const auto keys = std::cref(services.keys);
    routes.addTenant(
        Route{.method = "GET", .path = "/audit-records", .permission = permissions::AccountManage}.paged(
            AuditFilters),
        std::bind_front(listAuditRecords, keys));
    routes.addTenant({.method = "GET",
                      .path = "/audit-subjects",
                      .query = {"q", "kind"},
                      .permission = permissions::AccountManage},
                     findAuditSubjects);
    routes.addStaff(
        Route{.method = "GET", .path = "/platform-admin/organizations/{organizationId}/audit-records"}.paged(
            AuditFilters),
        std::bind_front(listAuditRecordsAsStaff, keys));
    routes.addStaff(Route{.method = "GET", .path = "/platform-admin/audit-records"}.paged(PlatformLogFilters),
                    std::bind_front(listPlatformLog, keys));
}

} // namespace orgdesk::server
