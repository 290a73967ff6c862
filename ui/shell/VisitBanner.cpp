#include "ui/shell/VisitBanner.h"

#include "models/session/Visit.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"

#include <QTimer>

namespace orgdesk {

VisitBanner::VisitBanner(const Visit &visit)
{
    using namespace layouts;
    setObjectName("visitBanner");
    const QString sentence =
        visit.isReadOnly
            ? tr("Support visit: you are seeing this organization as %1. You cannot change anything.")
            : tr("Support visit: you are acting as %1. Every change is recorded under both names.");
    auto *text = new Label(sentence.arg(visit.memberName), Label::Kind::Strong);
    auto *timeLeft = (new Label)->unwrapped()->named("visitTimeLeft");
    auto *end = (new Button("endVisit", tr("End visit")))->onClick([this] { window()->close(); });
    setLayout(padded({20, 8, 12, 8}, row({grow(text), timeLeft, end}, 16)));

    // The same loud colours in both themes.
    QPalette colors;
    colors.setColor(QPalette::Window, QColor(0xffc53d));
    colors.setColor(QPalette::WindowText, QColor(0x2b1d00));
    setPalette(colors);
    setAutoFillBackground(true);

    const auto tick = [timeLeft, endsAt = visit.endsAt] {
        const qint64 seconds = std::max<qint64>(0, QDateTime::currentDateTimeUtc().secsTo(endsAt));
        timeLeft->setText(tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));
    };
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, tick);
    clock->start(1000);
    tick();
}

} // namespace orgdesk
