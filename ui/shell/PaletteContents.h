// What the command palette of an organization's window offers.
#pragma once

#include "ui/shell/Workspace.h"

namespace orgdesk {

// Beside these, it finds the person's other organizations and the main commands of pages that are not on
// show.
void showCommandPalette(Workspace &workspace, const QList<QAction *> &actions,
                        const QList<SettingsSection> &settings, const QList<Finder> &finders);

} // namespace orgdesk
