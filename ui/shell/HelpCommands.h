// The Help menu, which every window has.
#pragma once

#include "ui/widgets/pages/Command.h"

namespace orgdesk {

class Desktop;

// `reader` is a folder of the manual, and `currentPage` answers a page of it. The first command is for F1.
QList<Command> helpCommands(Desktop &desktop, QWidget *window, const QString &reader,
                            const std::function<QString()> &currentPage);

// A dialog keeps its window's shortcuts from firing, so this runs the F1 command of the window behind it.
void showHelpBehind(const QWidget *dialog);

} // namespace orgdesk
