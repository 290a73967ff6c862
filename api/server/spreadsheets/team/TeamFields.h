// The fields of a team import, and the headers that they go by in English, Spanish and Portuguese.
#pragma once

#include "api/server/spreadsheets/files/Columns.h"

namespace orgdesk::server {

struct TeamField
{
    enum : int {
        Email,
        Phone,
        Role,
        Outlet, // from here on they name a place, narrowest first
        Site,
        BusinessUnit,
        LegalEntity,
        Brand,
        Count,
    };
};

const Vocabulary &teamVocabulary();

} // namespace orgdesk::server
