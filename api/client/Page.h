// One page of a collection, and the question that asks for it.
#pragma once

#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QString>

namespace orgdesk {

// Query parameters by their wire names. An empty value is not sent.
using Filters = QMap<QString, QString>;

struct PageQuery
{
    QString search{};
    QString sort{}; // A sort key, with "-" before it for descending order.
    Filters filters{};
    QString after{};
    int limit = 100;
};

template <typename T>
struct Page
{
    QList<T> items{};
    QString next{}; // Empty on the last page.
    QJsonObject meta{};
};

} // namespace orgdesk
