// Rows as the tab-separated text that spreadsheets paste into cells.
#pragma once

#include <QModelIndexList>

namespace orgdesk {

// A line of titles, then a line for each of `rows`. A column whose cells have subtitles becomes two.
QString rowsAsText(const QModelIndexList &rows, const QList<int> &columns);

} // namespace orgdesk
