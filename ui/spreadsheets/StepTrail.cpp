#include "ui/spreadsheets/StepTrail.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace orgdesk {
namespace {

constexpr int StepMarkSide = 22;
constexpr int StepGap = 8;
constexpr int StepLinkWidth = 20;

} // namespace

StepTrail::StepTrail(QStringList titles, QWidget *parent) : QWidget(parent), m_titles(std::move(titles))
{
    setFont(theme::font(theme::SmallText, QFont::Medium));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCurrent(0);
}

void StepTrail::setCurrent(int step)
{
    m_current = step;
    setAccessibleName(m_titles.value(step, m_titles.last()));
    update();
}

QSize StepTrail::sizeHint() const
{
    int width = -StepLinkWidth - StepGap;
    for (const QString &title : m_titles)
        width += StepMarkSide + fontMetrics().horizontalAdvance(title) + StepLinkWidth + 3 * StepGap;
    return {width, StepMarkSide + 2};
}

void StepTrail::paintEvent(QPaintEvent *)
{
    using theme::Token;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int x = 1;
    for (int step = 0; step < m_titles.size(); ++step) {
        const bool isCurrent = step == m_current;
        const QRectF mark(x, 1, StepMarkSide, StepMarkSide);
        painter.setPen(step > m_current ? QPen(theme::color(Token::StrongBorder)) : QPen(Qt::NoPen));
        painter.setBrush(isCurrent          ? theme::color(Token::Accent)
                         : step < m_current ? theme::fillColor(Tone::Accent)
                                            : QColor(Qt::transparent));
        painter.drawEllipse(mark);
        if (step < m_current) {
            painter.setPen(
                QPen(theme::textColor(Tone::Accent), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({{-4, 0}, {-1, 3}, {4, -3}}).translated(mark.center()));
        } else {
            painter.setPen(theme::color(isCurrent ? Token::OnAccent : Token::MutedText));
            painter.drawText(mark, Qt::AlignCenter, QString::number(step + 1));
        }

        x += StepMarkSide + StepGap;
        painter.setPen(theme::color(isCurrent ? Token::Text : Token::MutedText));
        painter.drawText(QRect(x, 0, width(), height()), Qt::AlignVCenter, m_titles[step]);
        x += fontMetrics().horizontalAdvance(m_titles[step]) + StepGap;
        if (step + 1 < m_titles.size())
            painter.fillRect(x, height() / 2, StepLinkWidth, 1, theme::color(Token::StrongBorder));
        x += StepLinkWidth + StepGap;
    }
}

} // namespace orgdesk
