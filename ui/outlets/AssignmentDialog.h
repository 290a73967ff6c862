// Assigns one outlet or many to a business unit or a legal entity, from today or from a later day.
#pragma once

#include "api/contract/organization/Outlet.h"
#include "ui/widgets/forms/FormDialog.h"

namespace orgdesk {

class ApiRequest;
class DateField;
class TenantSession;

class AssignmentDialog : public FormDialog
{
    Q_OBJECT

public:
    AssignmentDialog(QWidget *parent, TenantSession &session, QList<Outlet> outlets, StructureKind kind);

    void setTarget(const Choice &target);
    // A day that is not after today leaves it at today.
    void setFirstDay(QDate day);

private:
    void addDates();
    void updateDates();
    ApiRequest request() const;
    void send();

    TenantSession &m_session;
    QList<Outlet> m_outlets;
    StructureKind m_kind;
    QDate m_today; // The latest among the outlets' sites.
    Picker *m_target;
    QComboBox *m_start = nullptr;
    DateField *m_firstDay = nullptr;
    DateField *m_lastDay = nullptr;
};

} // namespace orgdesk
