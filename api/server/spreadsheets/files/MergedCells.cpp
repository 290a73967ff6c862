#include "api/server/spreadsheets/files/MergedCells.h"

#include <algorithm>
#include <utility>

namespace orgdesk::server {

void MergedCells::add(int column, int firstRow, int lastRow)
{
    if (lastRow > firstRow && column < MaxImportColumns)
        m_ahead.push_back({column, firstRow, lastRow});
}

void MergedCells::fill(SheetRow &row)
{
    if (!std::exchange(m_isSorted, true))
        std::ranges::sort(m_ahead, std::greater(), &Span::firstRow);

    std::erase_if(m_open, [&](const auto &open) { return open.second.lastRow < row.number; });
    for (const auto &[column, shown] : m_open) {
        row.setCell(column, shown.text);
        if (shown.fault)
            row.faults.insert(column, shown.fault);
    }
    for (; !m_ahead.empty() && m_ahead.back().firstRow <= row.number; m_ahead.pop_back()) {
        if (const auto [column, firstRow, lastRow] = m_ahead.back(); firstRow == row.number)
            m_open[column] = {lastRow, row.cells.value(column), row.faults.value(column)};
    }
}

} // namespace orgdesk::server
