#include "ui/spreadsheets/SpreadsheetsFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installSpreadsheets(Workspace &) {}

} // namespace orgdesk
