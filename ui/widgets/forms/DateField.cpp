#include "ui/widgets/forms/DateField.h"

#include "models/rows/Formats.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/forms/CalendarMenu.h"

#include <QCalendarWidget>
#include <QKeyEvent>

namespace orgdesk {

DateField::DateField(QDate date, QWidget *parent) : QLineEdit(parent), m_menu(new CalendarMenu(this))
{
    QAction *open = addAction(icon(Icon::Calendar), TrailingPosition);
    open->setText(tr("Show the calendar"));
    connect(open, &QAction::triggered, this, &DateField::openCalendar);
    connect(m_menu, &CalendarMenu::picked, this, &DateField::setDate);
    setDate(date);
}

QDate DateField::date() const
{
    return refusal().isEmpty() ? formats::readDate(text()) : QDate();
}

void DateField::setDate(QDate date)
{
    setText(formats::date(date));
}

void DateField::setRange(QDate earliest, QDate latest)
{
    m_earliest = earliest;
    m_latest = latest;
}

QString DateField::refusal() const
{
    const QDate typed = formats::readDate(text());
    if (!typed.isValid())
        return tr("That is not a date.");
    if (m_earliest.isValid() && typed < m_earliest)
        return tr("Choose %1 or later.").arg(formats::date(m_earliest));
    if (m_latest.isValid() && typed > m_latest)
        return tr("Choose %1 or earlier.").arg(formats::date(m_latest));
    return {};
}

QString DateField::reading() const
{
    const QDate typed = formats::readDate(text());
    return typed.isValid()
               ? QLocale().toString(typed, QLocale::LongFormat)
               : tr("For example, %1").arg(formats::dateInFigures({QDate::currentDate().year(), 12, 31}));
}

void DateField::openCalendar()
{
    QCalendarWidget &calendar = m_menu->calendar();
    calendar.setDateRange(m_earliest.isValid() ? m_earliest : QDate(1900, 1, 1),
                          m_latest.isValid() ? m_latest : QDate(9999, 12, 31));
    calendar.setSelectedDate(formats::readDate(text()));
    m_menu->popup(mapToGlobal(QPoint(0, height() + 4)));
}

// So that typing replaces the date that was proposed.
void DateField::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    if (!isModified())
        selectAll();
}

void DateField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down)
        openCalendar();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace orgdesk

#include "moc_DateField.cpp"
