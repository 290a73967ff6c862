// A sheet's merged cells. A workbook stores the value once, and shows it beside every row that it spans.
#pragma once

#include "api/server/spreadsheets/files/RowSource.h"

#include <map>
#include <vector>

namespace orgdesk::server {

class MergedCells
{
public:
    // A value that also spans columns stays in the first of them.
    void add(int column, int firstRow, int lastRow);

    // Call it for the rows that hold anything, in order.
    void fill(SheetRow &row);

private:
    struct Span
    {
        int column;
        int firstRow;
        int lastRow;
    };

    struct Shown
    {
        int lastRow;
        QString text;
        const ProblemCode *fault;
    };

    std::vector<Span> m_ahead; // the next one last, once sorted
    bool m_isSorted = false;
    std::map<int, Shown> m_open; // by column
};

} // namespace orgdesk::server
