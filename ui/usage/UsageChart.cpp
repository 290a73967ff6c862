#include "ui/usage/UsageChart.h"

#include "models/rows/Formats.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"

#include <QPainter>

#include <algorithm>

namespace orgdesk {
namespace {

// A line over time, from zero up, so that a small change looks small.
class UsageLine : public QWidget
{
public:
    UsageLine(const QList<UsageFigure> &figures, int UsageFigure::*measure)
    {
        setFixedHeight(48);
        const double span =
            std::max<double>(1, double(figures.first().measuredAt.secsTo(figures.last().measuredAt)));
        const double highest = std::max(1, (*std::ranges::max_element(figures, {}, measure)).*measure);
        for (const UsageFigure &figure : figures)
            m_points.append({double(figures.first().measuredAt.secsTo(figure.measuredAt)) / span,
                             figure.*measure / highest});
        if (m_points.size() == 1)
            m_points.append({1, m_points.first().y()});
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QRectF area = QRectF(rect()).adjusted(1, 3, -4, -3);
        const QPolygonF line =
            QTransform(area.width(), 0, 0, -area.height(), area.left(), area.bottom()).map(m_points);
        const QColor accent = theme::color(theme::Token::Accent);

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::mix(theme::color(theme::Token::Surface), accent, 0.12));
        painter.drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
        painter.setBrush(accent);
        painter.drawEllipse(line.last(), 3, 3);
        painter.setPen(QPen(accent, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }

private:
    QPolygonF m_points; // both coordinates from 0 to 1
};

} // namespace

UsageChart::UsageChart(QWidget *parent) : QWidget(parent)
{
    setObjectName("usageChart");
    setLayout(layouts::column());
}

void UsageChart::showFigures(const QList<UsageFigure> &figures)
{
    using namespace layouts;
    clear(layout());
    if (figures.isEmpty()) {
        layout()->addWidget(
            new Label(tr("Usage is measured every hour. The first figures appear within the hour."),
                      Label::Kind::Muted));
        return;
    }

    const auto panel = [&](const QString &title, qint64 value, int UsageFigure::*measure) {
        auto *line = new UsageLine(figures, measure);
        const auto [lowest, highest] = std::ranges::minmax(figures, {}, measure);
        line->setAccessibleName(
            tr("%1: between %2 and %3")
                .arg(title, formats::number(lowest.*measure), formats::number(highest.*measure)));
        line->setToolTip(line->accessibleName());
        return grow(column({(new Label(title, Label::Kind::Muted))->elided(),
                            new Label(formats::number(value), Label::Kind::Figure), line},
                           4));
    };
    qint64 changes = 0;
    for (const UsageFigure &figure : figures)
        changes += figure.changes;

    const UsageFigure &latest = figures.last();
    layout()->addWidget(
        widgetOf(row({panel(tr("Members"), latest.members, &UsageFigure::members),
                      panel(tr("Outlets"), latest.outlets, &UsageFigure::outlets),
                      panel(tr("Open invitations"), latest.openInvitations, &UsageFigure::openInvitations),
                      panel(tr("Changes"), changes, &UsageFigure::changes)},
                     24)));
    layout()->addWidget(
        new Label(tr("Measured every hour, from %1 to %2.")
                      .arg(formats::date(figures.first().measuredAt), formats::dateTime(latest.measuredAt)),
                  Label::Kind::Small));
}

} // namespace orgdesk
