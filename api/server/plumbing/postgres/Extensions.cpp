#include "api/server/plumbing/postgres/Extensions.h"

#include "api/server/plumbing/postgres/Connection.h"

#include <QRegularExpression>

namespace orgdesk::server {

Extensions::Extensions(Connection &connection)
{
    for (const Row &row :
         connection.query(R"(SELECT name, coalesce(extnamespace::regnamespace::text, 'reference')
                                              FROM unnest($1::text[]) name LEFT JOIN pg_extension ON extname = name)",
                          {names()}))
        m_schemas.insert(row.text(0), row.text(1));
}

QByteArray Extensions::relocate(const QByteArray &sql) const
{
    static const QRegularExpression creation(
        R"(CREATE EXTENSION (?:IF NOT EXISTS )?(\w+) (?:WITH )?SCHEMA [^;]+)");
    static const QRegularExpression trigrams(R"((\w+|"[^"]+")\.gin_trgm_ops\b)");
    static const QRegularExpression unaccenting(R"((\w+|"[^"]+")\.unaccent\b)");
    return QString::fromUtf8(sql)
        .replace(creation, R"(CREATE EXTENSION IF NOT EXISTS \1 SCHEMA reference)")
        .replace(trigrams, m_schemas["pg_trgm"] + ".gin_trgm_ops")
        .replace(unaccenting, m_schemas["unaccent"] + ".unaccent")
        .toUtf8();
}

} // namespace orgdesk::server
