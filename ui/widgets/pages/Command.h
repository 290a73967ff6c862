// Something that the user can do, from a button, a menu, a shortcut or the command palette.
#pragma once

#include "models/rows/Icon.h"

#include <QAction>

#include <functional>

namespace orgdesk {

struct Command
{
    QString name{}; // The object name of its action and its buttons: "renameOutlet".
    QString text{};
    Icon icon = Icon::None;
    QKeySequence shortcut{};
    std::function<void()> run{};
    std::function<bool()> isAvailable{}; // While false, the command is hidden.
    bool writes = true;                  // Then it is disabled offline and in a read-only visit.
};

class CommandAction : public QAction
{
public:
    CommandAction(Command command, QObject *parent);

    void refresh(bool isWritable);

private:
    Command m_command;
};

} // namespace orgdesk
