// One tab of the Structure page: the elements of one kind.
#pragma once

#include "api/contract/organization/StructureElement.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class ElementsModel;
class Workspace;

class ElementsPage : public ListPage
{
    Q_OBJECT

public:
    ElementsPage(Workspace &workspace, StructureKind kind);

    void add();

    // A site's address and zone, for its own pane and for an outlet's.
    static void addSiteFacts(DetailPane &pane, const StructureElement &site);

private:
    const StructureElement *selected() const;
    void fillDetail(DetailPane &pane, const StructureElement &element);
    QWidget *createVerticalSwitch(const StructureElement &unit, const Choice &vertical);

    Workspace &m_workspace;
    StructureKind m_kind;
    ElementsModel *m_model;
};

} // namespace orgdesk
