// Keeps every dialog wholly on its screen, when it opens and whenever its content makes it grow.
#pragma once

#include <QObject>

namespace orgdesk {

class ScreenFit : public QObject
{
public:
    // It watches the whole application for as long as it lives.
    explicit ScreenFit(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace orgdesk
