// The fields of an outlet import, and the headers that they go by in English, Spanish and Portuguese.
#pragma once

#include "api/server/spreadsheets/files/Columns.h"
#include "api/server/spreadsheets/files/SheetWriter.h"

namespace orgdesk::server {

struct OutletField
{
    enum : int {
        Code,
        Name,
        Brand,
        Site,
        Parent,
        LegalEntity,
        BusinessUnit,
        Country, // from here on they describe the site
        Timezone,
        Address,
        City,
        Region,
        PostalCode,
        Latitude,
        Longitude,
        Count,
    };
};

const Vocabulary &outletVocabulary();

// A column for each field, as the template and the export have them.
QList<SheetColumn> outletColumns();

// Headers that a list of staff shares with a list of outlets.
QStringList outletNouns();
QStringList outletCodeHeaders();
QStringList outletNameHeaders();
QStringList businessUnitHeaders();

} // namespace orgdesk::server
