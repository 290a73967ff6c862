#include "api/server/identity/IdentityModule.h"

namespace orgdesk::server {

Module identityModule()
{
    return {};
}

} // namespace orgdesk::server
