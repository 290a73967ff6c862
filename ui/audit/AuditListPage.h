// Audit records as sentences, with filters and, for the selected one, before and after. Owners' Audit page,
// an organization's activity for staff and the platform log are each one of these.
#pragma once

#include "models/audit/AuditModel.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

class AuditListPage : public ListPage
{
    Q_OBJECT

public:
    // Those of a page's own filters that stand ahead of the ones that all share.
    using FirstFilters = std::function<void(FilterBar &)>;

    AuditListPage(const QString &title, AuditSource source, AuditModel::Reach reach,
                  const FirstFilters &addFirstFilters);

    AuditModel &model() const { return *m_model; }
    Filters shownFilters() const override;

private:
    void addSharedFilters(AuditModel::Reach reach);
    void addNarrowingCommands();
    AuditRecord selected() const;
    static void describe(DetailPane &pane, const AuditRecord &record);

    AuditModel *m_model;
};

} // namespace orgdesk
