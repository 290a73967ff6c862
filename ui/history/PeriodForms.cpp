#include "ui/history/PeriodForms.h"

#include "api/client/organization/OutletsApi.h"
#include "models/history/HistoryEntry.h"
#include "models/rows/Formats.h"
#include "models/session/TenantSession.h"
#include "ui/access/ImpactPreview.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/forms/DateField.h"

#include <QCheckBox>

#include <algorithm>

namespace orgdesk {
namespace {

// Invalid if nothing follows the entry in its lane.
QDate nextStartAfter(const HistoryEntry &entry)
{
    for (const AssignmentPeriod &other : entry.history->periods) {
        if (other.kind == entry.period.kind && other.status == AssignmentPeriod::Status::Active
            && other.validFrom > entry.period.validFrom)
            return other.validFrom;
    }
    return {};
}

} // namespace

void PeriodForms::end(QWidget *parent, TenantSession &session, const HistoryEntry &entry)
{
    const Outlet &outlet = entry.history->outlet;
    const QDate earliest = std::max(outlet.today, entry.period.validFrom);
    const QDate nextStart = nextStartAfter(entry);

    auto *dialog = new FormDialog(parent, tr("Set the last day with %1").arg(entry.name()), tr("Save"));
    dialog->setObjectName("endPeriodDialog");
    dialog->setIntroduction(
        nextStart.isValid()
            ? tr("%1 is unassigned after that day, until its next assignment begins on %2.")
                  .arg(outlet.name, formats::date(nextStart))
            : tr("%1 is unassigned after that day, by the date at its site.").arg(outlet.name));
    DateField *lastDay = dialog->form().addDate("validUntil", tr("Last day"),
                                                entry.lastDay().isValid() ? entry.lastDay() : earliest);
    lastDay->setRange(earliest, nextStart.addDays(-1));
    QCheckBox *hasNoEnd = dialog->form().addCheck("hasNoEnd", tr("No last day"));
    dialog->form().setFieldVisible("hasNoEnd", entry.lastDay().isValid() && !nextStart.isValid());
    QObject::connect(hasNoEnd, &QCheckBox::toggled, lastDay, &QWidget::setDisabled);

    const auto request = [=] {
        return OutletsApi::assignRequest(
            {outlet.id}, {entry.period.kind, entry.period.target.id,
                          entry.state == HistoryEntry::State::Scheduled ? entry.period.validFrom : QDate(),
                          hasNoEnd->isChecked() ? QDate() : lastDay->date().addDays(1)});
    };
    addImpactPreview(*dialog, session.client(), [=] {
        return hasNoEnd->isChecked() || lastDay->date().isValid() ? std::optional(request()) : std::nullopt;
    });
    dialog->onSubmit([=, &session] {
        dialog->submit(OutletsApi(session.client()).runIfUnchanged(outlet.id, entry.period, request()));
    });
    dialog->open();
}

void PeriodForms::cancel(QWidget *parent, TenantSession &session, const HistoryEntry &entry)
{
    const Outlet &outlet = entry.history->outlet;
    const ApiRequest request = OutletsApi::cancelRequest(outlet.id, entry.period);
    FormDialog *dialog = confirm(
        parent,
        {tr("Cancel the assignment to %1?").arg(entry.name()),
         tr("%1 will not change on %2. If this assignment cut the one before it short, that one carries on.")
             .arg(outlet.name, formats::date(entry.period.validFrom)),
         tr("Cancel assignment")});
    dialog->findChild<QPushButton *>("cancel")->setText(tr("Keep it"));
    addImpactPreview(*dialog, session.client(), [request] { return request; });
    dialog->onSubmit([=, &session] {
        dialog->submit(session.client().run(request),
                       [=] { showToast(parent, tr("Cancelled the assignment to %1.").arg(entry.name())); });
    });
}

} // namespace orgdesk
