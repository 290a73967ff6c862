// The first page. Whoever manages a team sees what needs attention; any other member, their own roles.
#pragma once

#include "api/contract/access/Overview.h"
#include "ui/widgets/pages/PageView.h"

namespace orgdesk {

class Workspace;

class OverviewPage : public PageView
{
    Q_OBJECT

public:
    explicit OverviewPage(Workspace &workspace);

private:
    QWidget *createSummary();
    QWidget *createFigures(const Overview &overview);
    QWidget *createUsage();
    QWidget *createOwnRoles();
    QWidget *createOwnOutlets();

    Workspace &m_workspace;
    std::optional<Overview> m_shown;
};

} // namespace orgdesk
