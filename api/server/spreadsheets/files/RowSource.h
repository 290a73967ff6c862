// The rows of one sheet or text file, read one at a time, so that memory does not follow the file's size.
#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace orgdesk {
class ProblemCode;
}

namespace orgdesk::server {

inline constexpr int MaxImportRows = 100'000;
inline constexpr int MaxImportColumns = 1'000;
inline constexpr int MaxCellLength = 32'767; // a spreadsheet's own limit

struct SheetRow
{
    int number = 0;    // as a spreadsheet shows it
    QStringList cells; // up to the last one that holds anything
    int width = 0;     // of a line of text, its empty last cells included; 0 in a workbook
    qsizetype characters = 0;
    bool isHidden = false; // by a filter, or by hand

    // By column, why a cell does not hold what was typed into it.
    QMap<int, const ProblemCode *> faults = {};

    // Refuses the file when the cell is past a limit.
    void setCell(int column, const QString &text);
};

class RowSource
{
public:
    virtual ~RowSource() = default;

    // The next row that holds anything. Throws the file's refusal where it is damaged.
    virtual std::optional<SheetRow> next() = 0;
};

} // namespace orgdesk::server
