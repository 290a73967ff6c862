#include "api/server/gateway/GatewayModule.h"

namespace orgdesk::server {

Module gatewayModule()
{
    return {};
}

} // namespace orgdesk::server
