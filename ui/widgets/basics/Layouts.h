// Layout code nested the way the screen is. Spacing follows the 8 px grid, and margins are zero.
//
//     setLayout(padded(24, column({title, row({search, Stretch, button}), grow(table)}, 16)));
#pragma once

#include <QBoxLayout>

#include <initializer_list>

namespace orgdesk::layouts {

struct Space
{
    int pixels;
};
inline constexpr Space Stretch{-1};

// A widget, a layout or a space. A null widget or layout is skipped.
struct Item
{
    Item(QWidget *widget) : widget(widget) {}
    Item(QLayout *layout) : layout(layout) {}
    Item(Space space) : space(space.pixels) {}

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int space = 0;
    int stretch = 0;
    Qt::Alignment alignment;
};

// Takes the room that is left.
Item grow(Item item, int stretch = 1);
Item aligned(Item item, Qt::Alignment alignment);

QVBoxLayout *column(std::initializer_list<Item> items = {}, int spacing = 8);
QHBoxLayout *row(std::initializer_list<Item> items = {}, int spacing = 8);
// A row that wraps.
QLayout *flow(std::initializer_list<QWidget *> widgets = {}, int spacing = 8);

template <typename Layout>
Layout *padded(const QMargins &margins, Layout *layout)
{
    layout->setContentsMargins(margins);
    return layout;
}

template <typename Layout>
Layout *padded(int margin, Layout *layout)
{
    return padded({margin, margin, margin, margin}, layout);
}

QWidget *widgetOf(QLayout *layout);
// A frameless area that scrolls `content` vertically.
QWidget *scrolling(QWidget *content);
// A hairline.
QWidget *divider(Qt::Orientation orientation = Qt::Horizontal);
// Hides everything in the layout now and deletes it later, so that a button in it may call this.
void clear(QLayout *layout);

} // namespace orgdesk::layouts
