#include "ui/widgets/basics/Marks.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"

#include <QPainter>

namespace orgdesk {

Chip::Chip(const QString &text, Tone tone, QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    set(text, tone);
}

void Chip::set(const QString &text, Tone tone)
{
    setAccessibleName(text);
    m_tone = tone;
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const
{
    return chipSize(text());
}

void Chip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!text().isEmpty())
        paintChip(painter, rect(), text(), m_tone);
}

Avatar::Avatar(const QString &name, int side, QWidget *parent) : QWidget(parent), m_name(name)
{
    setFixedSize(side, side);
}

void Avatar::setName(const QString &name)
{
    m_name = name;
    update();
}

void Avatar::setBadgeColor(const QColor &color)
{
    m_badgeColor = color;
    update();
}

void Avatar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_badgeColor.isValid())
        paintBadge(painter, rect(), m_name, m_badgeColor);
    else
        paintAvatar(painter, rect(), m_name);
}

IconMark::IconMark(Icon icon, Tone tone, int side, QWidget *parent)
    : QWidget(parent), m_icon(icon), m_tone(tone)
{
    setFixedSize(side, side);
}

void IconMark::set(Icon icon, Tone tone)
{
    m_icon = icon;
    m_tone = tone;
    update();
}

void IconMark::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int inset = width() >= 32 ? width() / 4 : 0;
    if (inset > 0)
        paintPanel(painter, rect(), theme::fillColor(m_tone), {}, inset);
    paintIcon(painter, m_icon, rect().adjusted(inset, inset, -inset, -inset), theme::textColor(m_tone));
}

Meter::Meter(QWidget *parent) : QWidget(parent)
{
    setFont(theme::font(theme::SmallText));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void Meter::set(const QString &text, qint64 used, std::optional<qint64> limit)
{
    setAccessibleName(text);
    m_share.reset();
    if (limit)
        m_share = *limit > 0 ? std::min(1.0, double(used) / double(*limit)) : 1.0;
    updateGeometry();
    update();
}

QSize Meter::sizeHint() const
{
    return {std::max(m_share ? 136 : 0, fontMetrics().horizontalAdvance(text()) + 2),
            fontMetrics().height() + (m_share ? 11 : 0)};
}

void Meter::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintText(painter, {0, 0, width(), fontMetrics().height()}, text(), font(),
              theme::color(theme::Token::MutedText));
    if (!m_share)
        return;
    QRectF track(0, height() - 6, width(), 6);
    paintPanel(painter, track, theme::color(theme::Token::Border), {}, 3);
    track.setWidth(*m_share > 0 ? std::max(6.0, width() * *m_share) : 0);
    const QColor fill = *m_share >= 0.85 ? theme::textColor(*m_share >= 1 ? Tone::Danger : Tone::Warning)
                                         : theme::color(theme::Token::Accent);
    paintPanel(painter, track, fill, {}, 3);
}

} // namespace orgdesk
