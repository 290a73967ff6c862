#include "api/server/messaging/MessagingModule.h"

#include "api/server/messaging/CheckCommand.h"
#include "api/server/messaging/Courier.h"
#include "api/server/messaging/MessagingOptions.h"
#include "api/server/messaging/MessagingRoutes.h"

namespace orgdesk::server {

Module messagingModule()
{
    return {
        .addRoutes =
            [](RouteTable &routes, const Services &services) {
                addDeliveryRoutes(routes, services);
                addJoinPageRoutes(routes);
            },
        .tasks = courierTasks,
        .options = {options::SmtpHost, options::SmtpPort, options::SmtpSecurity, options::SmtpUsername,
                    options::SmtpPassword, options::SmtpCaFile, options::MailFrom, options::WasenderKey,
                    options::WasenderUrl, options::WasenderInterval, options::SendTo},
        .commands = {{"check", "", "Report on the database, keys, public URL and providers.",
                      checkInstallation}},
    };
}

} // namespace orgdesk::server
