// What a statement answered.
#pragma once

#include "api/contract/Id.h"
#include "api/server/plumbing/postgres/Json.h"

#include <QDateTime>

#include <memory>
#include <optional>
#include <vector>

struct pg_result;

namespace orgdesk::server {

// A column by name or by position; the first by default.
struct Column
{
    Column(int index = 0) : index(index) {}
    Column(const char *name) : name(name) {}

    int index = 0;
    const char *name = nullptr;
};

// One row. It keeps its result alive. NULL reads as a null QString, id or date, as 0, false or JSON null.
class Row
{
public:
    Row(std::shared_ptr<pg_result> result, int index) : m_result(std::move(result)), m_index(index) {}

    bool isNull(Column column = {}) const;
    QString text(Column column = {}) const;
    qint64 integer(Column column = {}) const;
    double number(Column column = {}) const;
    bool boolean(Column column = {}) const;
    QDate date(Column column = {}) const;
    QDateTime instant(Column column = {}) const;
    QByteArray bytes(Column column = {}) const; // of a bytea
    Json json(Column column = {}) const;

    template <typename IdType>
    IdType id(Column column = {}) const
    {
        return IdType::fromString(text(column));
    }

private:
    int indexOf(Column column) const;
    QByteArrayView value(Column column) const;

    std::shared_ptr<pg_result> m_result;
    int m_index;
};

class Rows
{
public:
    Rows() = default;
    explicit Rows(const std::shared_ptr<pg_result> &result);

    qsizetype size() const { return qsizetype(m_rows.size()); }
    bool isEmpty() const { return m_rows.empty(); }
    qint64 affected() const { return m_affected; }
    Row at(qsizetype index) const { return m_rows.at(size_t(index)); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

    // The first row of a statement that always answers one.
    Row one() const { return at(0); }
    std::optional<Row> first() const { return isEmpty() ? std::nullopt : std::optional(one()); }

private:
    std::vector<Row> m_rows;
    qint64 m_affected = 0;
};

} // namespace orgdesk::server
