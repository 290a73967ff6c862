// Where a database keeps the extensions that Orgdesk uses.
#pragma once

#include <QHash>
#include <QStringList>

namespace orgdesk::server {

class Connection;

// A database has each extension once. One that someone enabled earlier stays in their schema, since their
// objects may depend on it; the others go in `reference`.
class Extensions
{
public:
    explicit Extensions(Connection &connection);

    static QStringList names() { return {"btree_gist", "pg_trgm", "unaccent"}; }

    // SQL that was written for any database, with the extensions where this one has them.
    QByteArray relocate(const QByteArray &sql) const;

private:
    QHash<QString, QString> m_schemas; // quoted, by extension
};

} // namespace orgdesk::server
