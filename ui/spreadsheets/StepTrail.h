// The numbered steps of a wizard, with those that are done ticked off.
#pragma once

#include <QWidget>

namespace orgdesk {

class StepTrail : public QWidget
{
public:
    explicit StepTrail(QStringList titles, QWidget *parent = nullptr);

    // One past the last ticks them all.
    void setCurrent(int step);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_titles;
    int m_current = 0;
};

} // namespace orgdesk
