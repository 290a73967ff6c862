#include "ui/widgets/forms/CalendarMenu.h"

#include <QCalendarWidget>
#include <QWidgetAction>

namespace orgdesk {

CalendarMenu::CalendarMenu(QWidget *parent) : QMenu(parent)
{
    setObjectName("calendarMenu");
    connect(this, &QMenu::aboutToShow, this, [this] { calendar(); });
}

QCalendarWidget &CalendarMenu::calendar()
{
    if (m_calendar)
        return *m_calendar;
    m_calendar = new QCalendarWidget;
    m_calendar->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    for (const auto chosen : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(m_calendar, chosen, this, [this](QDate date) {
            close();
            emit picked(date);
        });
    }
    auto *holder = new QWidgetAction(this);
    holder->setDefaultWidget(m_calendar);
    insertAction(actions().value(0), holder);
    return *m_calendar;
}

void CalendarMenu::showEvent(QShowEvent *event)
{
    QMenu::showEvent(event);
    calendar().setFocus();
}

} // namespace orgdesk

#include "moc_CalendarMenu.cpp"
