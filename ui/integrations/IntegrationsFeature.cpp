#include "ui/integrations/IntegrationsFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installIntegrations(Workspace &) {}

} // namespace orgdesk
