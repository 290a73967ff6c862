#include "api/server/spreadsheets/team/Places.h"

#include "api/contract/problems/SpreadsheetProblems.h"
#include "api/server/spreadsheets/engine/ImportFile.h"
#include "api/server/spreadsheets/files/Spelling.h"
#include "api/server/spreadsheets/team/TeamFields.h"

#include <QRegularExpression>

namespace orgdesk::server {
namespace {

struct PlaceKind
{
    int field;
    Scope::Kind kind;
    const char *table;
};

constexpr PlaceKind PlaceKinds[] = {{TeamField::Outlet, Scope::Kind::Outlet, "outlets"},
                                    {TeamField::Site, Scope::Kind::Site, "sites"},
                                    {TeamField::BusinessUnit, Scope::Kind::BusinessUnit, "business_units"},
                                    {TeamField::LegalEntity, Scope::Kind::LegalEntity, "legal_entities"},
                                    {TeamField::Brand, Scope::Kind::Brand, "brands"}};

bool meansWholeOrganization(const QString &text)
{
    static const QSet<QString> keys = [] {
        QSet<QString> all;
        for (const QString &words :
             QStringList{"organization", "organisation", "whole organization", "whole organisation",
                         "the whole organization", "entire organization", "everywhere", "all locations",
                         "all stores", "all outlets", "toda la organización", "todas las tiendas",
                         "todas las sucursales", "todos los locales", "toda a organização",
                         "organização inteira", "todas as lojas", "todas as unidades"})
            all.insert(wordKey(words));
        return all;
    }();
    return keys.contains(wordKey(text));
}

} // namespace

RowPlaces::RowPlaces(TenantTransaction &tx, ImportFile &file) : m_tx(tx), m_file(file)
{
    for (const Record &record : file.records()) {
        for (int field = std::max<int>(narrowestField(record) + 1, TeamField::Site);
             field <= TeamField::Brand; ++field) {
            if (!record.values.at(field).isEmpty())
                m_describingFields.insert(field);
        }
    }
}

// -1 if the row names no place.
int RowPlaces::narrowestField(const Record &record)
{
    for (int field = TeamField::Outlet; field <= TeamField::Brand; ++field) {
        if (!record.values.at(field).isEmpty())
            return field;
    }
    return -1;
}

bool RowPlaces::areNamedBy(const Record &record) const
{
    return narrowestField(record) >= 0 || narrowestField(m_file.defaults()) >= 0;
}

QList<RowPlaces::Place> RowPlaces::of(Record &record, bool isMember)
{
    const int field = narrowestField(record);
    if (m_describingFields.contains(field))
        m_file.refuse(record, TeamField::Place, problems::RowOutletMissing, record.values.at(field));
    else if (field >= 0)
        return inCell(record, field, isMember);
    else if (areNamedBy(record))
        return inCell(m_file.defaults(), narrowestField(m_file.defaults()), isMember);
    else
        m_file.refuse(record, TeamField::Place, problems::RowPlaceMissing);
    return {};
}

// One place, or several as in "North, South". A place's own name comes before any other reading of it.
QList<RowPlaces::Place> RowPlaces::inCell(Record &source, int field, bool isMember)
{
    static const QRegularExpression separator(R"(\s*[,;|]\s*)");
    const QString cell = source.values.at(field);
    if (&source == &m_file.defaults() && field == TeamField::Place && cell == "organization")
        return {Place()};
    if (const std::optional<Place> place = find(cell, source, field, isMember))
        return {*place};
    if (cell == "*" || meansWholeOrganization(cell))
        return {Place()};

    QList<Place> places;
    const QStringList parts = cell.split(separator, Qt::SkipEmptyParts);
    for (const QString &part : parts) {
        if (const std::optional<Place> place = find(part, source, field, isMember))
            places.append(*place);
    }
    if (parts.isEmpty() || places.size() < parts.size())
        m_file.refuse(source, field, problems::RowTargetUnknown);
    return places;
}

// Empty if nothing goes by that text. If something does and will not do, the row is refused.
std::optional<RowPlaces::Place> RowPlaces::find(const QString &text, Record &source, int field, bool isMember)
{
    for (const auto &[ownField, kind, table] : PlaceKinds) {
        if (field != ownField && field != TeamField::Place)
            continue;
        if (!m_catalogs.contains(kind))
            m_catalogs.emplace(kind, Catalog::load(m_tx, table));
        const QList<const Element *> found = m_catalogs[kind].find(text);
        if (found.isEmpty())
            continue;
        const Element *element = isMember && found.size() == 1
                                     ? found.first()
                                     : m_catalogs[kind].resolve(text, m_file, source, field);
        return element ? Place{{kind, element->id}, element->name} : Place{{kind, {}}, text};
    }
    return std::nullopt;
}

} // namespace orgdesk::server
