#include "ui/widgets/pages/Command.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/basics/Button.h"

namespace orgdesk {

CommandAction::CommandAction(Command command, QObject *parent)
    : QAction(parent), m_command(std::move(command))
{
    setObjectName(m_command.name);
    setText(withoutMnemonics(m_command.text));
    setIcon(orgdesk::icon(m_command.icon));
    setData(int(m_command.icon));
    setShortcut(m_command.shortcut);
    setShortcutVisibleInContextMenu(true);
    // macOS would otherwise guess from the text, and take the Settings page for the app's preferences.
    setMenuRole(NoRole);
    connect(this, &QAction::triggered, this, [this] {
        if (m_command.run)
            m_command.run();
    });
}

void CommandAction::refresh(bool isWritable)
{
    setVisible(!m_command.isAvailable || m_command.isAvailable());
    setEnabled(isWritable || !m_command.writes);
}

} // namespace orgdesk
