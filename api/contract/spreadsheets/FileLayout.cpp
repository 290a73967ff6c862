#include "api/contract/spreadsheets/FileLayout.h"

#include <QJsonArray>
#include <QVariant>

namespace orgdesk {

QJsonObject FileLayout::toJson() const
{
    QJsonArray foundList;
    for (const auto &[header, samples, emptyCells] : found) {
        foundList.append(QJsonObject{{"header", header},
                                     {"samples", QJsonArray::fromStringList(samples)},
                                     {"emptyCells", emptyCells}});
    }
    QJsonObject headers;
    for (const auto &[field, header] : columns.asKeyValueRange())
        headers.insert(field, header);
    return {{"sheets", QJsonArray::fromStringList(sheets)},
            {"sheet", sheet.isEmpty() ? QJsonValue() : sheet},
            {"headerRow", headerRow},
            {"rowCount", rowCount},
            {"found", foundList},
            {"columns", headers}};
}

FileLayout FileLayout::fromJson(const QJsonObject &json)
{
    FileLayout layout;
    layout.sheets = json["sheets"].toVariant().toStringList();
    layout.sheet = json["sheet"].toString();
    layout.headerRow = json["headerRow"].toInt();
    layout.rowCount = json["rowCount"].toInt();
    for (const QJsonValue column : json["found"].toArray()) {
        layout.found.append({column["header"].toString(), column["samples"].toVariant().toStringList(),
                             column["emptyCells"].toInt()});
    }
    const QJsonObject headers = json["columns"].toObject();
    for (auto header = headers.begin(); header != headers.end(); ++header)
        layout.columns.insert(header.key(), header->toString());
    return layout;
}

} // namespace orgdesk
