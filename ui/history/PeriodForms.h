// The dialogs that set an assignment's last day and that cancel a scheduled one.
#pragma once

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class TenantSession;
struct HistoryEntry;

class PeriodForms
{
    Q_DECLARE_TR_FUNCTIONS(PeriodForms)

public:
    static void end(QWidget *parent, TenantSession &session, const HistoryEntry &entry);
    static void cancel(QWidget *parent, TenantSession &session, const HistoryEntry &entry);
};

} // namespace orgdesk
