// The coloured side of the start window.
#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace orgdesk {

class BrandPanel : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(BrandPanel)

public:
    BrandPanel();

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace orgdesk
