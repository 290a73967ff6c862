// A pop-up calendar, for a date field or a date filter.
#pragma once

#include <QDate>
#include <QMenu>

class QCalendarWidget;

namespace orgdesk {

class CalendarMenu : public QMenu
{
    Q_OBJECT

public:
    explicit CalendarMenu(QWidget *parent);

    // It is slow to make, so it is made only when it is first asked for or shown.
    QCalendarWidget &calendar();

signals:
    void picked(QDate date);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QCalendarWidget *m_calendar = nullptr;
};

} // namespace orgdesk
