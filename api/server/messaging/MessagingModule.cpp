#include "api/server/messaging/MessagingModule.h"

namespace orgdesk::server {

Module messagingModule()
{
    return {};
}

} // namespace orgdesk::server
