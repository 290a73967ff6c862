// Makes Tab follow the layout in every window. Qt's own order is that in which widgets were made, which puts
// a page's buttons after its table, and rows that load late after everything else.
#pragma once

#include <QObject>

namespace orgdesk {

// It works for as long as it lives.
class TabOrder : public QObject
{
public:
    explicit TabOrder(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace orgdesk
