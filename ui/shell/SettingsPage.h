// An organization's settings: one tab for each section that the features add.
#pragma once

#include "ui/shell/Workspace.h"
#include "ui/widgets/pages/PageView.h"

class QStackedWidget;
class QTabBar;

namespace orgdesk {

class SettingsPage : public PageView
{
    Q_OBJECT

public:
    explicit SettingsPage(const QList<SettingsSection> &sections);

    void reveal(const Destination &destination) override;

private:
    void showSection(int index);

    QList<SettingsSection> m_sections;
    QHash<int, QWidget *> m_made;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
};

} // namespace orgdesk
