#include "api/server/organization/OutletFilter.h"

namespace orgdesk::server {
namespace {

std::optional<AnyId> idOrNone(const Field &field)
{
    return field.text() == "none" ? std::nullopt : std::optional(field.id<AnyId>());
}

} // namespace

OutletFilter::OutletFilter(TenantTransaction &tx, const Request &request)
    : m_organizationId(tx.organizationId()), m_asOf(request.query("asOf").optionalDate()),
      m_status(readStatusFilter(request.query("status"))),
      m_search(tx, request, "organization.search_outlets")
{
    if (const Field site = request.query("siteId"); site.hasValue())
        keepSite(site.id<SiteId>());
    if (const Field brand = request.query("brandId"); brand.hasValue())
        m_references.append({"brand_id", brand.id<AnyId>()});
    if (const Field unit = request.query("businessUnitId"); unit.hasValue())
        m_references.append({"business_unit_id", idOrNone(unit)});
    if (const Field entity = request.query("legalEntityId"); entity.hasValue())
        m_references.append({"legal_entity_id", idOrNone(entity)});
    if (const Field parent = request.query("parentOutletId"); parent.hasValue())
        m_parent = Reference{"parent_outlet_id", idOrNone(parent)};
}

QByteArray OutletFilter::source(const BindParameter &bind) const
{
    return "organization.outlets_on(" + (m_asOf ? bind(m_asOf) : QByteArray("NULL")) + ')';
}

QByteArray OutletFilter::condition(const QByteArray &alias, const BindParameter &bind) const
{
    const QByteArray atAnyLevel = conditionAtAnyLevel(alias, bind);
    return m_parent ? atAnyLevel + " AND " + m_parent->condition(alias, bind) : atAnyLevel;
}

QByteArray OutletFilter::conditionAtAnyLevel(const QByteArray &alias, const BindParameter &bind) const
{
    // Row security says the same, but only a bound value tells the planner how large this organization is.
    QByteArrayList conditions{alias + ".organization_id = " + bind(m_organizationId)};
    if (m_status)
        conditions.append(alias + ".status = " + bind(m_status));
    for (const Reference &reference : m_references)
        conditions.append(reference.condition(alias, bind));
    if (!m_search.isEmpty())
        conditions.append(m_search.condition(alias, bind, "site_id"));
    return conditions.join(" AND ");
}

QByteArray OutletFilter::Reference::condition(const QByteArray &alias, const BindParameter &bind) const
{
    QByteArray plain = alias + '.' + column + (id ? " = " + bind(*id) : QByteArray(" IS NULL"));
    if (column != "business_unit_id" && column != "legal_entity_id")
        return plain;
    // The planner takes a comparison with a subquery for rare, and would judge every outlet to fill one page.
    return "coalesce(" + plain + ", false)";
}

} // namespace orgdesk::server
