#include "api/server/events/EventsModule.h"

namespace orgdesk::server {

Module eventsModule()
{
    return {};
}

} // namespace orgdesk::server
