#include "api/server/organization/ElementKind.h"
#include "api/server/organization/StructureRoutes.h"
#include "api/server/organization/StructureSearch.h"
#include "api/server/organization/StructureVersion.h"
#include "api/server/routing/PagedQuery.h"

namespace orgdesk::server {
namespace {

// Adds each element's outletCount and, where an outlet may have none of the kind, meta.unassignedOutlets.
void addOutletCounts(PagedQuery &query, const ElementKind &kind, const Request &request)
{
    const bool countsInactive = request.query("countOutlets").oneOf({"active", "all"}) == "all";
    const std::optional<QDate> asOf = request.query("asOf").optionalDate();
    const auto outlets = [](const QByteArray &date, const QByteArray &anyStatus) -> QByteArray {
        return " FROM organization.outlets_on(" + date + ") WHERE (" + anyStatus + " OR status = 'active')";
    };
    const QByteArray column = kind.outletColumn;
    const QByteArray date = query.bind(asOf);
    const QByteArray counted = outlets(date, query.bind(countsInactive));

    QByteArray count = "(SELECT count(*)" + counted + " AND " + column + " = e.id)";
    if (&kind == &businessUnitKind() || &kind == &legalEntityKind()) {
        // No index says what is assigned on a date, so one pass over the outlets counts for every row.
        count = "coalesce((SELECT jsonb_object_agg(id, total) FILTER (WHERE id IS NOT NULL) FROM (SELECT "
                + column + " AS id, count(*) AS total" + counted + " GROUP BY 1) totals) -> e.id::text, '0')";
        query.addMeta("unassignedOutlets",
                      {"SELECT to_json(count(*))" + outlets("$1", "$2") + " AND " + column + " IS NULL",
                       {asOf, countsInactive}});
    }
    query.select("json_build_object(" + kind.jsonMembers() + ", 'outletCount', " + count + ')');
}

Response listElements(TenantTransaction &tx, const Request &request, const ElementKind &kind,
                      const Keys &keys)
{
    PagedQuery query({.item = kind.json(),
                      .from = QByteArray(kind.table) + " e",
                      .id = "e.id",
                      .sortKeys = {{"createdAt", "e.created_at", "timestamptz"},
                                   {"name", "e.sort_name", "text"},
                                   {"code", "lower(e.code)", "text"}},
                      .defaultSort = "-createdAt"});
    query.where("e.organization_id = " + query.bind(tx.organizationId()));
    if (const std::optional<QString> status = readStatusFilter(request.query("status")))
        query.where("e.status = " + query.bind(status));
    if (kind.outletColumn && request.query("countOutlets").hasValue())
        addOutletCounts(query, kind, request);

    const StructureSearch search(tx, request, &kind == &siteKind() ? "organization.search_sites" : nullptr);
    if (!search.isEmpty())
        query.where(
            search.condition("e", [&query](Parameter value) { return query.bind(std::move(value)); }));
    return query.answer(tx, request, keys);
}

} // namespace

void addElementReadRoutes(RouteTable &routes, const ElementKind &kind, const Keys &keys)
{
    routes.addTenant(structureRead(kind.path), [&kind, &keys](TenantTransaction &tx, const Request &request) {
        return listElements(tx, request, kind, keys);
    });
    routes.addTenant(
        structureRead(kind.elementPath()), [&kind](TenantTransaction &tx, const Request &request) {
            return readTagged(tx, request, kind.json(), QByteArray(kind.table) + " e WHERE e.id = $1",
                              {kind.idIn(request)});
        });
}

} // namespace orgdesk::server
