#include "ui/history/HistoryFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installHistory(Workspace &) {}

} // namespace orgdesk
