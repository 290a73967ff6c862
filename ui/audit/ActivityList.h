// The latest few audit records about something, for a detail pane or a card.
#pragma once

#include "models/audit/AuditModel.h"
#include "models/rows/Loader.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace orgdesk {

class ActivityList : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(ActivityList)

public:
    ActivityList(const AuditSource &source, const Filters &filters, std::function<void()> showAll);

    void refresh() { m_loader->refresh(); }

private:
    void showRecords(const QList<AuditRecord> &records);

    QBoxLayout *m_entries;
    QWidget *m_showAll;
    Loader<Page<AuditRecord>> *m_loader;
};

} // namespace orgdesk
