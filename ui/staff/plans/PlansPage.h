// Plans by version: drafting terms, publishing them, and choosing where and to whom they are offered.
#pragma once

#include "api/client/staff/PlansApi.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class PlanVersionsModel;
class SupportSession;

class PlansPage : public ListPage
{
    Q_OBJECT

public:
    explicit PlansPage(SupportSession &session);

private:
    void addVersionCommands();
    PlanVersion selected() const;
    QList<CatalogCode> termsFor(const PlanVersion &version) const;
    void describe(DetailPane &pane, const PlanVersion &version) const;
    void create();
    void draft();
    void editTerms();
    void publish();
    void offer();
    void retire();

    PlansApi m_api;
    PlanVersionsModel *m_model;
    QList<CatalogCode> m_catalog;
};

} // namespace orgdesk
