#include "api/server/demo/DemoModule.h"

namespace orgdesk::server {

Module demoModule()
{
    return {};
}

} // namespace orgdesk::server
