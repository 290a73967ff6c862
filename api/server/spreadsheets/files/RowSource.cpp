#include "api/server/spreadsheets/files/RowSource.h"

#include "api/server/spreadsheets/files/FileRefusal.h"

namespace orgdesk::server {

void SheetRow::setCell(int column, const QString &text)
{
    if (QStringView(text).trimmed().isEmpty())
        return;
    if (column >= MaxImportColumns)
        throw fileRefusal(problems::FileTooWide, QString::number(number));
    characters += text.size();
    if (text.size() > MaxCellLength || characters > 8 * MaxCellLength)
        throw fileRefusal(problems::FileCellTooLong, QString::number(number));
    if (column >= cells.size())
        cells.resize(column + 1);
    cells[column] = text;
}

} // namespace orgdesk::server
