// What the server found in a file before importing it: its sheets, its columns and their likely fields.
#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace orgdesk {

inline constexpr qint64 MaxImportFileBytes = qint64(32) << 20;

struct FileLayout
{
    struct Column
    {
        QString header;
        QStringList samples; // its first few different values
        int emptyCells = 0;
    };

    QStringList sheets; // none in a text file
    QString sheet;
    int headerRow = 0;
    int rowCount = 0;
    QList<Column> found;
    QMap<QString, QString> columns; // field → header

    QJsonObject toJson() const;
    static FileLayout fromJson(const QJsonObject &json);
};

} // namespace orgdesk
