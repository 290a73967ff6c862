// The small shapes that widgets, delegates and the style all paint.
#pragma once

#include "models/rows/Cell.h"
#include "ui/theme/Theme.h"

#include <QRect>

class QPainter;

namespace orgdesk {

// A rounded box with a one-pixel border inside `box`. Either colour may be invalid, for none.
void paintPanel(QPainter &painter, const QRectF &box, const QColor &fill, const QColor &border = {},
                double radius = theme::Radius);
// One line of plain text, elided to fit.
void paintText(QPainter &painter, const QRect &box, const QString &text, const QFont &font,
               const QColor &color, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
void paintAvatar(QPainter &painter, const QRect &box, const QString &name);
// An organization's initials on its own colour.
void paintBadge(QPainter &painter, const QRect &box, const QString &name, const QColor &color);
QSize chipSize(const QString &text);
void paintChip(QPainter &painter, const QRect &box, const QString &text, Tone tone);

} // namespace orgdesk
