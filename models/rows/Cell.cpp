#include "models/rows/Cell.h"

namespace orgdesk {

QVariant Cell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::AccessibleTextRole:
        return subtitle.isEmpty() ? text : text + ", " + subtitle;
    case Qt::ToolTipRole:
        return toolTip.isEmpty() ? QVariant() : plainToolTip(toolTip);
    case CellRole:
        return QVariant::fromValue(*this);
    default:
        return {};
    }
}

QVariant Column::headerData(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case ColumnWidthRole:
        return width;
    case SortableRole:
        return !sortKey.isEmpty();
    default:
        return {};
    }
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace orgdesk
