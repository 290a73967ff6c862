// The one reader behind every import: it finds the table in a file as people save it, and reads its rows.
#pragma once

#include "api/server/spreadsheets/files/Columns.h"
#include "api/server/spreadsheets/files/RowSource.h"

#include <deque>
#include <memory>
#include <tuple>

namespace orgdesk::server {

class Workbook;

struct TableOptions
{
    QString encoding = {};
    QString sheet = {};
    ColumnChoices columns = {};
};

// Every call throws the file's refusal where it cannot be read.
class Table
{
public:
    Table(const QByteArray &file, const Vocabulary &vocabulary, TableOptions options = {});
    ~Table();
    Q_DISABLE_COPY_MOVE(Table)

    // Both are empty for text.
    const QStringList &sheetNames() const { return m_sheetNames; }
    const QString &sheetName() const { return m_reading.sheetName; }

    const SheetRow &header() const { return m_reading.header; }
    const Columns &columns() const { return m_reading.columns; }

    // Refuses the file if another sheet or column would have fitted as well as the one that was taken.
    void requireUnambiguous() const;

    // The next row below the header that holds anything.
    std::optional<SheetRow> next();

private:
    // One way to read the file: one of its sheets, or its text split at one delimiter.
    struct Reading
    {
        QString sheetName;
        std::unique_ptr<RowSource> source;
        SheetRow header;
        Columns columns;
        std::deque<SheetRow> rowsAhead;

        std::tuple<int, bool, qsizetype> fit() const;
    };

    Reading startReading(std::unique_ptr<RowSource> source) const;
    void openText(const QByteArray &file);
    void openWorkbook(const QByteArray &file);

    const Vocabulary &m_vocabulary;
    TableOptions m_options;
    std::unique_ptr<Workbook> m_workbook;
    QStringList m_sheetNames;
    QStringList m_fittingSheets;
    Reading m_reading;
    int m_rowCount = 0;
};

} // namespace orgdesk::server
