#include "api/server/spreadsheets/SpreadsheetsModule.h"

namespace orgdesk::server {

Module spreadsheetsModule()
{
    return {};
}

} // namespace orgdesk::server
