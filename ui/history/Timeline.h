// An outlet's history, painted: a lane for its legal entity and one for its business unit, and a line at
// today.
#pragma once

#include "models/history/HistoryEntry.h"

#include <QMap>
#include <QWidget>

namespace orgdesk {

class TimelineBar;

class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    void setEntries(const QList<HistoryEntry> &entries);
    // By HistoryEntry::key(); empty for none.
    void setSelected(const QString &key);

    // Where one of the entries' dates, or today, is drawn. An invalid date is the right end.
    int positionOf(QDate date) const;

signals:
    void chosen(const QString &key);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void scaleDates();
    void placeBars();
    int placeLane(StructureKind kind, int top);
    void paintDates(QPainter &painter) const;
    void paintToday(QPainter &painter) const;
    int labelWidth() const;
    int barHeight() const;
    int lineHeight() const;

    QList<TimelineBar *> m_bars;
    QDate m_today;
    QMap<QDate, double> m_shares; // Of the width, from 0 to below 1.
    QMap<StructureKind, int> m_laneTops;
    QString m_selectedKey;
};

} // namespace orgdesk
