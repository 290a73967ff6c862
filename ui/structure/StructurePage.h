// Legal entities, business units, brands, sites and sales channels, a tab each.
#pragma once

#include "api/contract/organization/StructureElement.h"
#include "ui/widgets/pages/PageView.h"

class QStackedWidget;
class QTabBar;

namespace orgdesk {

class ElementsPage;
class Workspace;

class StructurePage : public PageView
{
    Q_OBJECT

public:
    explicit StructurePage(Workspace &workspace);

    // The name of a tab, for the filter "kind" of a Destination: legal_entity, business_unit, brand, site or
    // sales_channel. A Destination's command, such as "addBrand", chooses its tab by itself.
    static QString tabName(StructureKind kind);

    void reveal(const Destination &destination) override;
    void save(QSettings &settings) const override;
    void restore(QSettings &settings) override;
    void focusSearch() override;

private:
    ElementsPage &showTab();

    Workspace &m_workspace;
    QTabBar *m_tabs;
    QStackedWidget *m_stack;
    QMap<StructureKind, ElementsPage *> m_pages;
    QString m_settingsGroup;
};

} // namespace orgdesk
