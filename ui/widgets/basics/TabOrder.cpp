#include "ui/widgets/basics/TabOrder.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QSplitter>
#include <QWidget>

namespace orgdesk {
namespace {

QWidgetList widgetsPlacedBy(const QLayout *layout)
{
    QWidgetList widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        widgets += item->widget() ? QWidgetList{item->widget()} : widgetsPlacedBy(item->layout());
    }
    return widgets;
}

QWidgetList childrenAsLaidOut(const QWidget &parent)
{
    QWidgetList children = widgetsPlacedBy(parent.layout());
    const auto *splitter = qobject_cast<const QSplitter *>(&parent);
    for (int index = 0; splitter && index < splitter->count(); ++index)
        children.append(splitter->widget(index));
    for (QWidget *child : parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children.append(child);
    }
    return children;
}

QWidgetList tabStopsIn(const QWidget &parent)
{
    QWidgetList stops;
    for (QWidget *child : childrenAsLaidOut(parent)) {
        if (child->isWindow() || !child->isVisible())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) && !child->focusProxy())
            stops.append(child);
        stops += tabStopsIn(*child);
    }
    return stops;
}

} // namespace

TabOrder::TabOrder(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool TabOrder::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    if (const int key = static_cast<QKeyEvent *>(event)->key();
        key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        const QWidgetList stops = tabStopsIn(*static_cast<QWidget *>(watched)->window());
        for (qsizetype index = 1; index < stops.size(); ++index)
            QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
    return false;
}

} // namespace orgdesk
