#include "models/outlets/OutletTreeModel.h"

#include "models/session/TenantSession.h"
#include "models/structure/StructureLabels.h"

#include <QMimeData>

#include <algorithm>

namespace orgdesk {
namespace {

// It names its model, so that another organization's window refuses it.
struct DraggedOutlets : QMimeData
{
    const OutletTreeModel *source = nullptr;
    QList<Outlet> outlets;
};

Cell assignedCell(const NamedPlace &place, const QString &none)
{
    return {.text = place.id.isNull() ? none : place.name, .muted = place.id.isNull()};
}

} // namespace

OutletTreeModel::OutletTreeModel(TenantSession &session, QObject *parent)
    : OutletLevelsModel(session, parent),
      m_session(session), m_columns{{tr("Outlet"), 330, "name"},
                                    {tr("Site"), 250, "site"},
                                    {tr("Brand"), 170, "brand"},
                                    {tr("Business unit"), 220, "businessUnit"},
                                    {tr("Legal entity"), 260, "legalEntity"},
                                    Column::ofStatus(tr("Status"), 170)}
{}

QList<Outlet> OutletTreeModel::outletsAt(const QModelIndexList &indexes) const
{
    QList<Outlet> outlets;
    for (const QModelIndex &index : indexes) {
        if (const Outlet *outlet = outletAt(index); outlet && index.column() == NameColumn)
            outlets.append(*outlet);
    }
    return outlets;
}

int OutletTreeModel::columnCount(const QModelIndex &) const
{
    return int(m_columns.size());
}

Cell OutletTreeModel::outletCell(const Outlet &outlet, int column)
{
    switch (column) {
    case NameColumn:
        return {
            .text = outlet.name, .subtitle = outlet.code, .icon = Icon::Outlets, .muted = !outlet.isActive()};
    case SiteColumn:
        return {outlet.site.name, StructureLabels::locality(outlet.site)};
    case BrandColumn:
        return {outlet.brand.name};
    case BusinessUnitColumn:
        return assignedCell(outlet.businessUnit, tr("Unassigned"));
    case LegalEntityColumn:
        return assignedCell(outlet.legalEntity, tr("Unassigned"));
    default:
        return StructureLabels::status(outlet.status);
    }
}

Cell OutletTreeModel::groupCell(const StructureElement &group, int column)
{
    if (column == NameColumn) {
        return {.text = group.name,
                .subtitle = StructureLabels::outletCount(group.outletCount),
                .icon = group.id.isNull() ? Icon::Warning : StructureLabels::of(group.kind).icon,
                .muted = !group.isActive()};
    }
    if (column == SiteColumn)
        return {.text = StructureLabels::locality(group), .muted = true};
    return column == StatusColumn && !group.isActive() ? StructureLabels::status(group.status) : Cell();
}

QVariant OutletTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const StructureElement &element = elementOf(itemAt(index));
    if (role == KeyRole)
        return element.id.toString();
    const Outlet *outlet = outletAt(index);
    return (outlet ? outletCell(*outlet, index.column()) : groupCell(element, index.column())).data(role);
}

QVariant OutletTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isColumn = orientation == Qt::Horizontal && section >= 0 && section < m_columns.size();
    return isColumn ? m_columns[section].headerData(role) : QVariant();
}

void OutletTreeModel::sort(int column, Qt::SortOrder order)
{
    const QString key = m_columns.value(column).sortKey;
    if (key.isEmpty())
        return;
    OutletTreeQuery sorted = query();
    sorted.sort = order == Qt::AscendingOrder ? key : u'-' + key;
    setQuery(sorted);
}

Qt::ItemFlags OutletTreeModel::flags(const QModelIndex &index) const
{
    return OutletLevelsModel::flags(index)
        .setFlag(Qt::ItemIsDropEnabled)
        .setFlag(Qt::ItemIsDragEnabled, outletAt(index) && m_session.isWritable());
}

QStringList OutletTreeModel::mimeTypes() const
{
    return {"application/x-orgdesk-outlets"};
}

QMimeData *OutletTreeModel::mimeData(const QModelIndexList &indexes) const
{
    auto *dragged = new DraggedOutlets;
    dragged->source = this;
    dragged->outlets = outletsAt(indexes);
    dragged->setData(mimeTypes().first(), {});
    return dragged;
}

OutletTreeModel::Drop OutletTreeModel::judgeDrop(const QMimeData *data, const QModelIndex &target) const
{
    const auto *dragged = dynamic_cast<const DraggedOutlets *>(data);
    if (!dragged || dragged->source != this || dragged->outlets.isEmpty())
        return Drop::Refused;
    const Outlet &first = dragged->outlets.first();
    const bool isAlone = dragged->outlets.size() == 1;

    if (const Outlet *parent = outletAt(target))
        return isAlone && first.canMoveInside(*parent) ? Drop::Move : Drop::Refused;

    const Drop toTopLevel = isAlone && !first.parent.id.isNull() ? Drop::Move : Drop::Refused;
    if (!target.isValid())
        return query().isFlat() || query().isGrouped() ? Drop::Refused : toTopLevel;

    const StructureElement &group = elementOf(itemAt(target));
    if (group.kind == StructureKind::Site || group.kind == StructureKind::Brand)
        return group.id == first.site.id || group.id == first.brand.id ? toTopLevel : Drop::Refused;
    if (isAlone && first.assigned(group.kind).id == group.id)
        return toTopLevel;
    const bool isAssignable =
        !group.id.isNull() && group.isActive() && std::ranges::all_of(dragged->outlets, &Outlet::isActive);
    return isAssignable ? Drop::Assign : Drop::Refused;
}

bool OutletTreeModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int,
                                      const QModelIndex &parent) const
{
    return judgeDrop(data, parent) != Drop::Refused;
}

bool OutletTreeModel::dropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent)
{
    const Drop drop = judgeDrop(data, parent);
    if (drop == Drop::Refused)
        return false;
    const QList<Outlet> &outlets = dynamic_cast<const DraggedOutlets &>(*data).outlets;
    const StructureElement &target = elementOf(itemAt(parent));
    if (drop == Drop::Assign)
        emit assignmentRequested(outlets, target);
    else
        emit moveRequested(outlets.first(),
                           outletAt(parent) ? NamedPlace{target.id, target.name} : NamedPlace());
    return true;
}

} // namespace orgdesk

#include "moc_OutletTreeModel.cpp"
