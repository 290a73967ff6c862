// One stretch of an outlet's history, as the timeline and the table both show it: a period, or a gap.
#pragma once

#include "api/contract/organization/OutletHistory.h"
#include "models/rows/Cell.h"

#include <QCoreApplication>

#include <memory>

namespace orgdesk {

struct HistoryEntry
{
    Q_DECLARE_TR_FUNCTIONS(HistoryEntry)

public:
    enum class State { Past, Current, Scheduled, Gap, Superseded, Cancelled };

    AssignmentPeriod period; // A gap has only its kind and its dates.
    State state = State::Gap;
    std::shared_ptr<const OutletHistory> history;

    // By kind and then by date. Each kind has at least one, since having no assignment is a gap.
    static QList<HistoryEntry> listOf(const OutletHistory &history);

    QString key() const;
    bool counts() const { return state != State::Superseded && state != State::Cancelled; }
    // Invalid when it has no end.
    QDate lastDay() const { return period.validUntil.addDays(-1); }

    QString name() const;
    Cell stateCell() const;
    QString dates() const;
    // All of it, for a screen reader.
    QString description() const;
};

} // namespace orgdesk
