#include "api/server/team/TeamModule.h"

namespace orgdesk::server {

Module teamModule()
{
    return {};
}

} // namespace orgdesk::server
