// A successful answer, from the server or from the offline cache.
#pragma once

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

namespace orgdesk {

struct ApiResponse
{
    int status = 0;
    QMap<QByteArray, QByteArray> headers{}; // By lower-case name.
    QByteArray body{};
    QJsonObject json{}; // Empty unless the body is JSON.

    QJsonObject data() const { return json["data"].toObject(); }
    QJsonArray items() const { return json["data"].toArray(); }
    QJsonObject meta() const { return json["meta"].toObject(); }
    QString etag() const { return QString::fromLatin1(headers.value("etag")); }
};

// Reads each element of `array` with T::fromJson.
template <typename T>
QList<T> readEach(const QJsonArray &array)
{
    QList<T> items;
    items.reserve(array.size());
    for (const QJsonValue item : array)
        items.append(T::fromJson(item.toObject()));
    return items;
}

} // namespace orgdesk
