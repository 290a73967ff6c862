#include "ui/widgets/basics/Layouts.h"

#include <QScrollArea>
#include <QWidget>

namespace orgdesk::layouts {
namespace {

class FlowLayout : public QLayout
{
public:
    ~FlowLayout() override { qDeleteAll(m_items); }

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    int count() const override { return int(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }

    QSize minimumSize() const override
    {
        QSize size(0, 0);
        for (const QLayoutItem *item : m_items)
            size = size.expandedTo(item->minimumSize());
        return size;
    }

    void setGeometry(const QRect &box) override
    {
        QLayout::setGeometry(box);
        arrange(box, true);
    }

private:
    // Returns the height that the lines take. Items are centred on the tallest of all.
    int arrange(const QRect &box, bool moves) const
    {
        int lineHeight = 0;
        for (const QLayoutItem *item : m_items)
            lineHeight = std::max(lineHeight, item->sizeHint().height());
        QPoint next(0, 0);
        for (QLayoutItem *item : m_items) {
            if (item->isEmpty())
                continue;
            const QSize size = item->sizeHint().boundedTo({box.width(), lineHeight});
            if (next.x() > 0 && next.x() + size.width() > box.width())
                next = {0, next.y() + lineHeight + spacing()};
            if (moves)
                item->setGeometry({box.topLeft() + next + QPoint(0, (lineHeight - size.height()) / 2), size});
            next.rx() += size.width() + spacing();
        }
        return next.y() + lineHeight;
    }

    QList<QLayoutItem *> m_items;
};

template <typename Box>
Box *filled(Box *box, std::initializer_list<Item> items, int spacing)
{
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const Item &item : items) {
        if (item.widget) {
            box->addWidget(item.widget, item.stretch, item.alignment);
        } else if (item.layout) {
            box->addLayout(item.layout, item.stretch);
            box->setAlignment(item.layout, item.alignment);
        } else if (item.space < 0) {
            box->addStretch(1);
        } else if (item.space > 0) {
            box->addSpacing(item.space);
        }
    }
    return box;
}

} // namespace

Item grow(Item item, int stretch)
{
    item.stretch = stretch;
    return item;
}

Item aligned(Item item, Qt::Alignment alignment)
{
    item.alignment = alignment;
    return item;
}

QVBoxLayout *column(std::initializer_list<Item> items, int spacing)
{
    return filled(new QVBoxLayout, items, spacing);
}

QHBoxLayout *row(std::initializer_list<Item> items, int spacing)
{
    return filled(new QHBoxLayout, items, spacing);
}

QLayout *flow(std::initializer_list<QWidget *> widgets, int spacing)
{
    auto *layout = new FlowLayout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return layout;
}

QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QWidget *divider(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Mid);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

void clear(QLayout *layout)
{
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clear(item->layout());
        }
        delete item;
    }
}

} // namespace orgdesk::layouts
