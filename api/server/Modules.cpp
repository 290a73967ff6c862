#include "api/server/access/AccessModule.h"
#include "api/server/audit/AuditModule.h"
#include "api/server/demo/DemoModule.h"
#include "api/server/events/EventsModule.h"
#include "api/server/gateway/GatewayModule.h"
#include "api/server/identity/IdentityModule.h"
#include "api/server/messaging/MessagingModule.h"
#include "api/server/organization/OrganizationModule.h"
#include "api/server/platform/PlatformModule.h"
#include "api/server/runtime/FoundationModule.h"
#include "api/server/spreadsheets/SpreadsheetsModule.h"
#include "api/server/team/TeamModule.h"

namespace orgdesk::server {

QList<Module> allModules()
{
    return {foundationModule(), identityModule(), messagingModule(), organizationModule(),
            teamModule(),       platformModule(), auditModule(),     spreadsheetsModule(),
            demoModule(),       accessModule(),   eventsModule(),    gatewayModule()};
}

} // namespace orgdesk::server
