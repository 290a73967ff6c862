#include "api/server/platform/PlatformModule.h"

namespace orgdesk::server {

Module platformModule()
{
    return {};
}

} // namespace orgdesk::server
