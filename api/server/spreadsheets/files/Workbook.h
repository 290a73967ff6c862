// Reads the cells of an .xlsx file.
#pragma once

#include "api/server/spreadsheets/files/NumberFormat.h"
#include "api/server/spreadsheets/files/Package.h"
#include "api/server/spreadsheets/files/RowSource.h"

#include <vector>

#include <QDate>

namespace orgdesk::server {

class Workbook
{
public:
    struct Sheet
    {
        QString name;
        QString path;
        bool hidden = false;
    };

    explicit Workbook(const QByteArray &file);

    const QList<Sheet> &sheets() const { return m_sheets; }

    // The workbook must outlive the rows.
    std::unique_ptr<RowSource> rowsOf(const Sheet &sheet) const;

private:
    class SheetRows;

    void readSharedStrings(const QString &path);
    void readStyles(const QString &path);
    QString sharedString(qsizetype index) const;

    Package m_package;
    QList<Sheet> m_sheets;
    QByteArray m_sharedText; // the shared strings end to end, as UTF-8
    std::vector<quint32> m_sharedEnds;
    mutable qint64 m_sharedBytesRead = 0; // a few bytes can refer to a long string again and again
    QList<NumberFormat> m_styles;
    QDate m_dayZero{1899, 12, 30}; // a date is stored as the number of days since
};

} // namespace orgdesk::server
