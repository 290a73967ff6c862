#include "ui/theme/Painting.h"

#include "models/rows/Formats.h"
#include "ui/theme/Icons.h"

#include <QPainter>

namespace orgdesk {
namespace {

QFont chipFont()
{
    return theme::font(theme::SmallText, QFont::Medium);
}

void paintInitials(QPainter &painter, const QRect &box, const QString &name, const QColor &color,
                   Icon otherwise)
{
    const QString initials = formats::initials(name);
    const int inset = box.height() / 4;
    if (initials.isEmpty())
        return paintIcon(painter, otherwise, box.adjusted(inset, inset, -inset, -inset), color);
    QFont font = theme::font(1, QFont::DemiBold);
    font.setPixelSize(box.height() * 3 / 8);
    paintText(painter, box, initials, font, color, Qt::AlignCenter);
}

} // namespace

void paintPanel(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &border, double radius)
{
    const double inset = border.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintText(QPainter &painter, const QRect &box, const QString &text, const QFont &font,
               const QColor &color, Qt::Alignment alignment)
{
    painter.save();
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, int(alignment) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    painter.restore();
}

void paintAvatar(QPainter &painter, const QRect &box, const QString &name)
{
    const QColor hue = theme::identityColor(name);
    const QColor fill = theme::mix(theme::color(theme::Token::Surface), hue, theme::isDark() ? 0.4 : 0.15);
    paintPanel(painter, box, fill, {}, box.height() / 2.0);
    const QColor ink = theme::isDark() ? theme::mix(hue, Qt::white, 0.72) : hue.darker(120);
    paintInitials(painter, box, name, ink, Icon::Person);
}

void paintBadge(QPainter &painter, const QRect &box, const QString &name, const QColor &color)
{
    paintPanel(painter, box, color, {}, box.height() / 4.0);
    paintInitials(painter, box, name, Qt::white, Icon::Organization);
}

QSize chipSize(const QString &text)
{
    const QFontMetrics metrics(chipFont());
    return {metrics.horizontalAdvance(text) + 20, metrics.height() + 7};
}

void paintChip(QPainter &painter, const QRect &box, const QString &text, Tone tone)
{
    // The edge keeps it distinct on a selected row.
    const QColor edge = theme::mix(theme::fillColor(tone), theme::textColor(tone), 0.14);
    paintPanel(painter, box, theme::fillColor(tone), edge, box.height() / 2.0);
    paintText(painter, box.adjusted(6, 0, -6, 0), text, chipFont(), theme::textColor(tone), Qt::AlignCenter);
}

} // namespace orgdesk
