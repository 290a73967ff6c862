// A date that is typed as the user's locale writes it, or picked from a calendar. It never changes what was
// typed into another date: its form refuses instead.
#pragma once

#include <QDate>
#include <QLineEdit>

namespace orgdesk {

class CalendarMenu;

class DateField : public QLineEdit
{
    Q_OBJECT

public:
    explicit DateField(QDate date, QWidget *parent = nullptr);

    // Invalid while there is a refusal.
    QDate date() const;
    void setDate(QDate date);
    // An invalid date sets no limit.
    void setRange(QDate earliest, QDate latest = {});

    // Why the text will not do; empty if it will.
    QString refusal() const;
    // The text as it was understood, in words, or else an example.
    QString reading() const;

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void openCalendar();

    CalendarMenu *m_menu;
    QDate m_earliest;
    QDate m_latest;
};

} // namespace orgdesk
