#include "ui/start/BrandPanel.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"

#include <QPainter>
#include <QPainterPath>

namespace orgdesk {
namespace {

QColor whiteAt(int alpha)
{
    return {255, 255, 255, alpha};
}

// A small outlet tree: each node hangs from the last one that is less deep.
void paintSampleTree(QPainter &painter, QPoint origin)
{
    struct Node
    {
        int depth;
        Icon icon;
        int nameWidth;
    };
    QList<QRect> lastAtDepth(3);
    for (const Node node : {Node{0, Icon::Organization, 96}, Node{1, Icon::Outlets, 72},
                            Node{2, Icon::Team, 56}, Node{1, Icon::Outlets, 88}}) {
        const QRect box(origin.x() + node.depth * 36, origin.y(), 176, 44);
        if (node.depth > 0) {
            const QPointF start = lastAtDepth[node.depth - 1].bottomLeft() + QPointF(20.5, 1);
            const double y = box.center().y() + 0.5;
            QPainterPath elbow(start);
            elbow.lineTo(start.x(), y - 8);
            elbow.quadTo(start.x(), y, start.x() + 8, y);
            elbow.lineTo(box.left(), y);
            painter.strokePath(elbow, QPen(QColor(0x6f86dc)));
        }
        paintPanel(painter, box, whiteAt(22), whiteAt(44), 10);
        paintIcon(painter, node.icon, QRect(box.left() + 12, box.top() + 12, 20, 20), whiteAt(230));
        paintPanel(painter, QRect(box.left() + 44, box.top() + 13, node.nameWidth, 6), whiteAt(150), {}, 3);
        paintPanel(painter, QRect(box.left() + 44, box.top() + 25, node.nameWidth * 3 / 5, 6), whiteAt(60),
                   {}, 3);
        lastAtDepth[node.depth] = box;
        origin.ry() += 56;
    }
}

} // namespace

BrandPanel::BrandPanel()
{
    setFixedWidth(328);
}

void BrandPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient night(0, 0, width(), height());
    night.setColorAt(0, QColor(0x14215c));
    night.setColorAt(1, QColor(0x2746c0));
    painter.fillRect(rect(), night);

    paintLogo(painter, QRect(40, 40, 36, 36));
    paintText(painter, QRect(88, 40, 200, 36), QStringLiteral("Orgdesk"), theme::font(1.5, QFont::DemiBold),
              Qt::white);
    paintSampleTree(painter, {40, height() / 2 - 140});
    painter.setPen(Qt::white);
    painter.setFont(theme::font(1.35, QFont::Medium));
    painter.drawText(rect().adjusted(40, 0, -32, -40), Qt::AlignBottom | Qt::TextWordWrap,
                     tr("Your outlets, their history and your team, in one place."));
}

} // namespace orgdesk
