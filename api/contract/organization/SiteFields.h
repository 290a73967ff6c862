// What a site holds besides its code and name. Its body, its form, its audit records, the import and the
// export all read this. A new field also needs its column, its GRANT UPDATE, and its line in openapi.yaml.
#pragma once

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <string_view>

namespace orgdesk {

struct SiteField
{
    enum Type { Country, Timezone, Text, Degrees }; // the first two are required

    const char *name; // in a body
    const char *column;
    const char *heading; // in a spreadsheet, and as a field of an import
    const char *label;
    Type type;
    int limit; // of its length, or of its degrees either way
    int sheetWidth;
    int formLine; // those on one line stand side by side

    constexpr bool isRequired() const { return type == Country || type == Timezone; }
};

// clang-format off
inline constexpr std::array SiteFields{
    SiteField{"countryCode", "country_code", "country", QT_TRANSLATE_NOOP("SiteField", "Country"), SiteField::Country, 200, 10, 0},
    SiteField{"timezone", "timezone", "timezone", QT_TRANSLATE_NOOP("SiteField", "Time zone"), SiteField::Timezone, 200, 22, 0},
    SiteField{"address", "address", "address", QT_TRANSLATE_NOOP("SiteField", "Address"), SiteField::Text, 500, 34, 1},
    SiteField{"city", "city", "city", QT_TRANSLATE_NOOP("SiteField", "City"), SiteField::Text, 200, 18, 2},
    SiteField{"region", "region", "region", QT_TRANSLATE_NOOP("SiteField", "State or region"), SiteField::Text, 200, 16, 2},
    SiteField{"postalCode", "postal_code", "postalCode", QT_TRANSLATE_NOOP("SiteField", "Postal code"), SiteField::Text, 50, 13, 2},
    SiteField{"latitude", "latitude", "latitude", QT_TRANSLATE_NOOP("SiteField", "Latitude"), SiteField::Degrees, 90, 13, 3},
    SiteField{"longitude", "longitude", "longitude", QT_TRANSLATE_NOOP("SiteField", "Longitude"), SiteField::Degrees, 180, 13, 3},
};
// clang-format on

constexpr int siteFieldIndex(std::string_view name)
{
    return int(std::find_if(SiteFields.begin(), SiteFields.end(),
                            [name](const SiteField &field) { return field.name == name; })
               - SiteFields.begin());
}

inline QString labelOf(const SiteField &field)
{
    return QCoreApplication::translate("SiteField", field.label);
}

} // namespace orgdesk
