#include "models/rows/Cell.h"

#include "models/rows/Formats.h"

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

Column Column::ofDates(const QString &title, const QString &sortKey)
{
    return {title, 0, sortKey, formats::date(QDate(2020, 9, 30))}; // September has the longest short name.
}

Column Column::ofStatus(const QString &title, int width)
{
    return {.title = title, .width = width, .isStatus = true};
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
    case UncutTextRole:
        return uncutText;
    case StatusColumnRole:
        return isStatus;
    default:
        return {};
    }
}

QString plainToolTip(const QString &text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace orgdesk
