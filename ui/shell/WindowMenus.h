// The menu bar of an organization's window, with the shortcuts that go with it.
#pragma once

#include "ui/shell/PageStack.h"
#include "ui/shell/Workspace.h"

class QMenu;

namespace orgdesk {

class OrganizationWindow;
class Sidebar;

class WindowMenus : public QObject
{
    Q_OBJECT

public:
    WindowMenus(OrganizationWindow &window, Sidebar &sidebar);

    void setPages(const QList<PageDescription> &pages);
    void addFeatureCommand(Menu menu, const Command &command);
    // Removes the pages and the features' commands.
    void clearFeatures();
    // Asks each command again whether it is available.
    void refresh();
    // For the command palette: pages first.
    QList<QAction *> commands() const;

private:
    void fillOrganizationMenu();
    void fillEditMenu(QMenu &menu);
    void fillAccountMenu();
    QAction *add(QMenu *menu, Command command);

    OrganizationWindow &m_window;
    QMenu *m_organizationMenu;
    QMenu *m_goMenu;
    QMenu *m_accountMenu;
    QList<CommandAction *> m_own;
    QList<CommandAction *> m_ofFeatures;
    QList<CommandAction *> m_ofPages;
    QMap<Menu, QAction *> m_anchors;
};

} // namespace orgdesk
