#include "api/server/access/AccessModule.h"

namespace orgdesk::server {

Module accessModule()
{
    return {};
}

} // namespace orgdesk::server
