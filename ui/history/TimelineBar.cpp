#include "ui/history/TimelineBar.h"

#include "ui/theme/Painting.h"

#include <QPainter>

namespace orgdesk {
namespace {

struct BarLook
{
    QColor fill;
    QColor ink;
    QPen outline;
};

BarLook lookOf(HistoryEntry::State state)
{
    using State = HistoryEntry::State;
    const auto toned = [](Tone tone, Qt::PenStyle line) {
        const QColor fill = theme::fillColor(tone);
        return BarLook{
            fill,
            theme::textColor(tone),
            {theme::mix(fill, theme::textColor(tone), line == Qt::SolidLine ? 0.35 : 0.8), 1, line}};
    };
    switch (state) {
    case State::Past:
        return toned(Tone::Neutral, Qt::SolidLine);
    case State::Current:
        return toned(Tone::Success, Qt::SolidLine);
    case State::Scheduled:
        return toned(Tone::Accent, Qt::DashLine);
    case State::Gap:
        return toned(Tone::Warning, Qt::DotLine);
    default:
        return {theme::color(theme::Token::Surface),
                theme::color(theme::Token::MutedText),
                {theme::color(theme::Token::StrongBorder), 1, Qt::DashLine}};
    }
}

} // namespace

TimelineBar::TimelineBar(HistoryEntry entry, QWidget *parent)
    : QAbstractButton(parent), m_entry(std::move(entry))
{
    setObjectName("timelineBar");
    setAccessibleName(m_entry.description());
    setToolTip(plainToolTip(m_entry.description()));
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void TimelineBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const BarLook look = lookOf(m_entry.state);
    const bool isMarked = isChecked() || hasFocus();
    const double inset = isMarked ? 1 : 0.5;
    painter.setPen(isMarked ? QPen(theme::color(isChecked() ? theme::Token::Accent : theme::Token::Text), 2)
                            : look.outline);
    painter.setBrush(look.fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), theme::Radius,
                            theme::Radius);

    const QRect box = rect().adjusted(10, 0, -6, 0);
    const QFont small = theme::font(theme::SmallText);
    if (!m_entry.counts())
        return paintText(painter, box, m_entry.stateCell().text + " · " + m_entry.name(), small, look.ink);

    const QFont strong = theme::font(1, QFont::Medium);
    const int margin = (height() - QFontMetrics(strong).height() - QFontMetrics(small).height()) / 2;
    const QRect lines = box.adjusted(0, margin, 0, -margin);
    paintText(painter, lines, m_entry.name(), strong, look.ink, Qt::AlignTop);
    paintText(painter, lines, m_entry.stateCell().text, small, look.ink, Qt::AlignBottom);
}

} // namespace orgdesk
