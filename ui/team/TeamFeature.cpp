#include "ui/team/TeamFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installTeam(Workspace &) {}

} // namespace orgdesk
