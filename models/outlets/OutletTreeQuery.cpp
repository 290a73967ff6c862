#include "models/outlets/OutletTreeQuery.h"

#include "api/client/organization/OutletsApi.h"
#include "api/client/organization/StructureApi.h"
#include "models/structure/StructureLabels.h"

#include <algorithm>

namespace orgdesk {
namespace {

template <typename T>
Page<OutletTreeItem> asTreeItems(const Page<T> &page)
{
    Page<OutletTreeItem> items{{}, page.next, page.meta};
    for (const T &item : page.items)
        items.items.emplaceBack(item);
    return items;
}

} // namespace

const StructureElement &elementOf(const OutletTreeItem &item)
{
    return std::visit([](const StructureElement &element) -> const StructureElement & { return element; },
                      item);
}

bool OutletTreeQuery::canGroup() const
{
    return !isFlat() && std::ranges::all_of(filters.keys(), [](const QString &name) {
        return name == u"asOf" || name == u"status";
    });
}

Reply<Page<OutletTreeItem>> OutletTreeQuery::fetch(ApiClient &client, const QList<OutletTreeItem> &path,
                                                   const QString &after) const
{
    if (path.isEmpty() && isGrouped())
        return fetchGroups(client, after);

    PageQuery query{search, sort, filters, after};
    for (const OutletTreeItem &above : path) {
        const StructureElement &element = elementOf(above);
        const QString filter = element.kind == StructureKind::Outlet ? QStringLiteral("parentOutletId")
                                                                     : idFieldOf(element.kind);
        query.filters.insert(filter, element.id.isNull() ? QStringLiteral("none") : element.id.toString());
    }
    if (!isFlat() && !query.filters.contains("parentOutletId"))
        query.filters.insert("roots", "true");
    return OutletsApi(client).list(query).map(asTreeItems<Outlet>);
}

Reply<Page<OutletTreeItem>> OutletTreeQuery::fetchGroups(ApiClient &client, const QString &after) const
{
    PageQuery query{
        .sort = sort == u"-name" ? sort : QStringLiteral("name"), .filters = filters, .after = after};
    query.filters.insert("countOutlets", filters.value("status", "all"));
    return StructureApi(client)
        .list(*groupBy, query)
        .map([kind = *groupBy, after](Page<StructureElement> page) {
            if (const int unassigned = page.meta.value("unassignedOutlets").toInt();
                unassigned > 0 && after.isEmpty())
                page.items.prepend(
                    {.kind = kind, .name = StructureLabels::of(kind).none, .outletCount = unassigned});
            return asTreeItems(page);
        });
}

} // namespace orgdesk
