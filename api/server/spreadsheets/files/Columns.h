// Which column of a table holds which field, guessed from the headers or chosen by the caller.
#pragma once

#include <QHash>
#include <QMap>
#include <QStringList>

#include <optional>

namespace orgdesk::server {

// The fields of one kind of import, and the headers that each usually goes by.
class Vocabulary
{
public:
    struct Meaning
    {
        int field;
        int rank; // 0 is the best
    };

    // Fields are numbered in the order in which they are added. Headers come best first.
    void add(const QString &field, const QStringList &headers);

    // For a field whose cells are meant to hold dates. Anywhere else a date is a code that a spreadsheet
    // spoilt.
    void addDate(const QString &field, const QStringList &headers);
    bool isDate(int field) const { return m_dateFields.contains(field); }

    const QStringList &fields() const { return m_fields; }
    std::optional<Meaning> meaningOf(const QString &header) const;

private:
    QStringList m_fields;
    QHash<QString, Meaning> m_meanings;
    QList<int> m_dateFields;
};

// By field name, the header to read it from; an empty header leaves the field unread.
using ColumnChoices = QMap<QString, QString>;

class Columns
{
public:
    Columns() = default;
    Columns(const QStringList &headerCells, const Vocabulary &vocabulary, const ColumnChoices &choices);

    // One for each column, all different: a repeated or missing header gets its letter, as in "Name (C)".
    const QStringList &headers() const { return m_headers; }

    int columnOf(int field) const { return m_columns.at(field); } // -1 without one
    int fieldCount() const;

    // Of the columns that have a header, and that no field is read from.
    QStringList unreadHeaders() const;

    // Headers that were chosen and are not there, and guessed ones that two columns share.
    const QStringList &missingHeaders() const { return m_missingHeaders; }
    const QStringList &ambiguousHeaders() const { return m_ambiguousHeaders; }

private:
    void choose(int field, const QString &header);

    QStringList m_headers;
    QList<int> m_columns;
    QStringList m_missingHeaders;
    QStringList m_ambiguousHeaders;
};

} // namespace orgdesk::server
