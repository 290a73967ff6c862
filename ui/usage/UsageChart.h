// Members, outlets, open invitations and changes over the last 30 days, each as a figure and a line.
#pragma once

#include "api/contract/usage/UsageFigure.h"

#include <QCoreApplication>
#include <QWidget>

namespace orgdesk {

class UsageChart : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(UsageChart)

public:
    explicit UsageChart(QWidget *parent = nullptr);

    void showFigures(const QList<UsageFigure> &figures);
};

} // namespace orgdesk
