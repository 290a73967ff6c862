// One period or gap on the timeline. It is a button, so that the keyboard and screen readers reach it.
#pragma once

#include "models/history/HistoryEntry.h"

#include <QAbstractButton>

namespace orgdesk {

class TimelineBar : public QAbstractButton
{
public:
    TimelineBar(HistoryEntry entry, QWidget *parent);

    const HistoryEntry &entry() const { return m_entry; }

protected:
    void paintEvent(QPaintEvent *event) override;
    // The timeline checks it, to follow the table's selection.
    void nextCheckState() override {}

private:
    HistoryEntry m_entry;
};

} // namespace orgdesk
