// A value bound to a statement's $n. It travels apart from the SQL text, and PostgreSQL infers its type.
#pragma once

#include "api/contract/Id.h"
#include "api/server/plumbing/postgres/Json.h"

#include <QDateTime>
#include <QStringList>

#include <concepts>
#include <optional>
#include <vector>

namespace orgdesk::server {

class Parameter
{
public:
    Parameter(std::nullopt_t) {}
    Parameter(const QString &text); // a null QString is the empty text, not NULL
    Parameter(const char *text);    // nullptr is NULL
    Parameter(bool value);
    Parameter(double value);
    Parameter(QDate date);              // invalid is NULL
    Parameter(const QDateTime &time);   // invalid is NULL
    Parameter(const QByteArray &bytes); // bytea
    Parameter(const QStringList &array);
    Parameter(const Json &json);
    Parameter(const QJsonObject &object) : Parameter(Json(object)) {}
    Parameter(const QJsonArray &array) : Parameter(Json(array)) {}

    template <std::integral Integer>
    Parameter(Integer value) : m_text(QByteArray::number(qlonglong(value)))
    {}

    // A null id is NULL.
    template <typename Tag>
    Parameter(const Id<Tag> &id) : Parameter(id.isNull() ? Parameter(std::nullopt) : Parameter(id.toString()))
    {}

    template <typename Tag>
    Parameter(const QList<Id<Tag>> &ids)
    {
        QStringList texts;
        for (const Id<Tag> &id : ids)
            texts.append(id.toString());
        *this = Parameter(texts);
    }

    template <typename T>
    Parameter(const std::optional<T> &value) : Parameter(value ? Parameter(*value) : Parameter(std::nullopt))
    {}

    // PostgreSQL's text form, or nullptr for NULL.
    const char *text() const { return m_text ? m_text->constData() : nullptr; }

private:
    std::optional<QByteArray> m_text;
};

using Parameters = std::vector<Parameter>;

} // namespace orgdesk::server
