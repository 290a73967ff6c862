#include "ui/staff/StaffFeature.h"

#include "ui/shell/Workspace.h"

namespace orgdesk {

void installStaff(Workspace &) {}

QWidget *createSupportWindow(Account &, Desktop &)
{
    return nullptr;
}

} // namespace orgdesk
