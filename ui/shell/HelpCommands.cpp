#include "ui/shell/HelpCommands.h"

#include "ui/shell/Desktop.h"

#include <QCoreApplication>
#include <QWidget>

namespace orgdesk {

QList<Command> helpCommands(Desktop &desktop, QWidget *window, const QString &reader,
                            const std::function<QString()> &currentPage)
{
    return {{"helpForScreen", QCoreApplication::translate("Help", "Help for this screen"), Icon::Help,
             Qt::Key_F1, [=, &desktop] { desktop.showManual(reader + u'/' + currentPage()); }},
            {"manual",
             QCoreApplication::translate("Help", "Manual"),
             Icon::None,
             {},
             [=, &desktop] { desktop.showManual(reader + "/README"); }},
            {"about", QCoreApplication::translate("Help", "About Orgdesk"), Icon::Info, {}, [=, &desktop] {
                 desktop.showAbout(window);
             }}};
}

void showHelpBehind(const QWidget *dialog)
{
    while (dialog->parentWidget())
        dialog = dialog->parentWidget();
    if (auto *help = dialog->findChild<QAction *>("helpForScreen"))
        help->trigger();
}

} // namespace orgdesk
