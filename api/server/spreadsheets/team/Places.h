// Where each row of a team import gives its role. A row that does not say is a problem, never the widest
// place.
#pragma once

#include "api/contract/team/Scope.h"
#include "api/server/spreadsheets/engine/Catalog.h"

#include <QSet>

#include <map>

namespace orgdesk::server {

class RowPlaces
{
public:
    struct Place
    {
        Scope scope;
        QString name; // empty for the whole organization
    };

    RowPlaces(TenantTransaction &tx, ImportFile &file);

    // Whether the row, or else a default, names any.
    bool areNamedBy(const Record &record) const;

    // Those in the row's narrowest column, or else in the defaults. It refuses the row if there are none. A
    // member may still hold a role at a place that has closed, so for one those count too.
    QList<Place> of(Record &record, bool isMember);

private:
    static int narrowestField(const Record &record);
    QList<Place> inCell(Record &source, int field, bool isMember);
    std::optional<Place> find(const QString &text, Record &source, int field, bool isMember);

    TenantTransaction &m_tx;
    ImportFile &m_file;
    std::map<Scope::Kind, Catalog> m_catalogs;
    QSet<int>
        m_describingFields; // that some row fills beside a narrower one, as a store list gives each its brand
};

} // namespace orgdesk::server
