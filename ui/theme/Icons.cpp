#include "ui/theme/Icons.h"

#include "ui/theme/IconOutlines.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace orgdesk {
namespace {

class PaintedIconEngine : public QIconEngine
{
public:
    using Paint = std::function<void(QPainter &, const QRectF &, QIcon::Mode)>;

    explicit PaintedIconEngine(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine *clone() const override { return new PaintedIconEngine(m_paint); }
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{32, 32}, {128, 128}}; }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State) override
    {
        m_paint(*painter, box, mode);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        m_paint(painter, QRectF({}, size), mode);
        return pixmap;
    }

private:
    Paint m_paint;
};

void enterIconGrid(QPainter &painter, const QRectF &box)
{
    const double side = std::min(box.width(), box.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center() - QPointF(side, side) / 2);
    painter.scale(side / 24, side / 24);
}

} // namespace

QIcon icon(Icon name, theme::Token color)
{
    if (name == Icon::None)
        return {};
    return QIcon(new PaintedIconEngine([name, color](QPainter &painter, const QRectF &box, QIcon::Mode mode) {
        paintIcon(painter, name, box,
                  theme::color(mode == QIcon::Disabled ? theme::Token::DisabledText : color));
    }));
}

void paintIcon(QPainter &painter, Icon name, const QRectF &box, const QColor &color)
{
    painter.save();
    enterIconGrid(painter, box);
    const double width = box.height() > 24 ? 1.5 : 1.9;
    painter.strokePath(iconOutline(name), QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon logo()
{
    return QIcon(new PaintedIconEngine(
        [](QPainter &painter, const QRectF &box, QIcon::Mode) { paintLogo(painter, box); }));
}

// One node above three: an organization and its outlets.
void paintLogo(QPainter &painter, const QRectF &box)
{
    painter.save();
    enterIconGrid(painter, box);
    QLinearGradient sky(0, 0, 24, 24);
    sky.setColorAt(0, QColor(0x4f7cff));
    sky.setColorAt(1, QColor(0x2443c4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawRoundedRect(QRectF(0, 0, 24, 24), 5.5, 5.5);

    QPainterPath branches({6.5, 16});
    branches.cubicTo(6.5, 11, 12, 14, 12, 9);
    branches.cubicTo(12, 14, 17.5, 11, 17.5, 16);
    branches.moveTo(12, 9);
    branches.lineTo(12, 16);
    painter.strokePath(branches, QPen(QColor(255, 255, 255, 190), 1.2));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(12, 7.2), 2.7, 2.7);
    for (const double x : {6.5, 12.0, 17.5})
        painter.drawRoundedRect(QRectF(x - 1.9, 15.2, 3.8, 3.8), 1, 1);
    painter.restore();
}

} // namespace orgdesk
