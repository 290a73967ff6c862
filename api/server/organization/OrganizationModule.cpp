#include "api/server/organization/OrganizationModule.h"

namespace orgdesk::server {

Module organizationModule()
{
    return {};
}

} // namespace orgdesk::server
