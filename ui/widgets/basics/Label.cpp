#include "ui/widgets/basics/Label.h"

#include "ui/theme/Painting.h"

#include <QPainter>

namespace orgdesk {

Label::Label(const QString &text, Kind kind, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setText(text);
    switch (kind) {
    case Kind::Body:
        break;
    case Kind::Strong:
        setFont(theme::font(1, QFont::DemiBold));
        break;
    case Kind::Small:
        setFont(theme::font(theme::SmallText));
        [[fallthrough]];
    case Kind::Muted:
        setForegroundRole(QPalette::PlaceholderText);
        break;
    case Kind::Error:
        setFont(theme::font(theme::SmallText));
        setForegroundRole(QPalette::BrightText);
        break;
    case Kind::Heading:
        setFont(theme::font(1.2, QFont::DemiBold));
        break;
    case Kind::Title:
        setFont(theme::font(1.6, QFont::DemiBold));
        break;
    case Kind::Figure:
        setFont(theme::font(2, QFont::DemiBold));
        break;
    }
}

Label *Label::named(const QString &objectName)
{
    setObjectName(objectName);
    return this;
}

Label *Label::elided()
{
    m_isElided = true;
    return unwrapped();
}

Label *Label::unwrapped()
{
    setWordWrap(false);
    return this;
}

Label *Label::centred()
{
    setAlignment(Qt::AlignCenter);
    return this;
}

Label *Label::selectable()
{
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    return this;
}

void Label::showText(const QString &text)
{
    setText(text);
    // Showing a widget that has no parent yet would open it as a window.
    if (text.isEmpty() || parentWidget())
        setVisible(!text.isEmpty());
}

// One long word, such as an address, must not widen the whole pane.
QSize Label::minimumSizeHint() const
{
    const QSize size = QLabel::minimumSizeHint();
    return m_isElided || wordWrap() ? QSize(std::min(size.width(), 48), size.height()) : size;
}

void Label::paintEvent(QPaintEvent *event)
{
    // A wrapping label has nowhere to break an address, and would cut it off without a sign.
    const bool isOneLine = m_isElided
                           || (wordWrap() && !text().contains(u' ') && !text().contains(u'\n')
                               && height() < 2 * fontMetrics().height());
    const bool isShortened = isOneLine && fontMetrics().horizontalAdvance(text()) > contentsRect().width();
    if (!m_isElided && !isShortened)
        return QLabel::paintEvent(event);
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), font(), palette().color(foregroundRole()), alignment());
}

} // namespace orgdesk
