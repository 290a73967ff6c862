// The Import and Export commands of other features' pages.
#pragma once

namespace orgdesk {

class Workspace;

void installSpreadsheets(Workspace &workspace);

} // namespace orgdesk
