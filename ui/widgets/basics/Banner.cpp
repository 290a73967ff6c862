#include "ui/widgets/basics/Banner.h"

#include "api/client/Failure.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QAccessible>
#include <QPainter>

namespace orgdesk {
namespace {

Icon iconOfTone(Tone tone)
{
    switch (tone) {
    case Tone::Success:
        return Icon::Success;
    case Tone::Warning:
        return Icon::Warning;
    case Tone::Danger:
        return Icon::Error;
    default:
        return Icon::Info;
    }
}

} // namespace

Banner::Banner(QWidget *parent) : Banner(Tone::Neutral, {}, parent) {}

Banner::Banner(Tone tone, const QString &text, QWidget *parent)
    : QWidget(parent), m_icon(new IconMark(Icon::Info)), m_text((new Label)->selectable()),
      m_action(new Button("bannerAction", {}, ButtonKind::Link))
{
    using namespace layouts;
    setObjectName("banner");
    setLayout(padded({12, 10, 12, 10}, row({m_icon, grow(m_text), m_action}, 10)));
    m_action->onClick([this] {
        const auto run = m_run;
        run();
    });
    showMessage(tone, text);
}

void Banner::showMessage(Tone tone, const QString &text, Icon icon)
{
    m_tone = tone;
    m_icon->set(icon == Icon::None ? iconOfTone(tone) : icon, tone);
    m_text->setText(text);
    m_action->hide();
    setAccessibleName(text);
    if (text.isEmpty() || parentWidget())
        setVisible(!text.isEmpty());
    else
        setAttribute(Qt::WA_WState_ExplicitShowHide, false);
    update();
    if (isVisible()) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::showFailure(const Failure &failure)
{
    showMessage(failure.isOffline() ? Tone::Warning : Tone::Danger, failure.message());
}

void Banner::setAction(const QString &text, std::function<void()> run)
{
    m_run = std::move(run);
    m_action->setPlainText(text);
    m_action->show();
}

void Banner::clear()
{
    showMessage(Tone::Neutral, {});
}

QString Banner::text() const
{
    return m_text->text();
}

void Banner::setEdgeToEdge()
{
    m_radius = 0;
    layout()->setContentsMargins(24, 10, 24, 10);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPanel(painter, rect(), theme::fillColor(m_tone), {}, m_radius);
}

} // namespace orgdesk
