#include "ui/widgets/pages/StateView.h"

#include "models/rows/LoadState.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QElapsedTimer>
#include <QPainter>

namespace orgdesk {
namespace {

// It waits a moment before it shows, so that a quick load does not flash.
class Spinner : public QWidget
{
public:
    Spinner() { setMinimumHeight(48); }

protected:
    void showEvent(QShowEvent *) override
    {
        m_age.start();
        m_timer = startTimer(33);
    }
    void hideEvent(QHideEvent *) override { killTimer(std::exchange(m_timer, 0)); }
    void timerEvent(QTimerEvent *) override { update(ring().adjusted(-3, -3, 3, 3)); }

    void paintEvent(QPaintEvent *) override
    {
        if (!m_age.isValid() || m_age.elapsed() < 200)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::color(theme::Token::Border), 2.5));
        painter.drawEllipse(ring());
        painter.setPen(QPen(theme::color(theme::Token::Accent), 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(ring(), -int(m_age.elapsed() * 6 % 5760), 1600);
    }

private:
    QRect ring() const { return {width() / 2 - 12, height() / 2 - 12, 24, 24}; }

    QElapsedTimer m_age;
    int m_timer = 0;
};

} // namespace

StateView::StateView(QWidget *content, LoadState *state, QWidget *parent)
    : QWidget(parent), m_content(content), m_loading(new Spinner), m_icon(new IconMark(Icon::None, {}, 56)),
      m_title((new Label({}, Label::Kind::Heading))->centred()->named("noticeTitle")),
      m_text((new Label({}, Label::Kind::Muted))->centred()->named("noticeText")),
      m_action(new Button("noticeAction", {}))
{
    using namespace layouts;
    m_loading->setObjectName("loading");
    m_loading->setAccessibleName(tr("Loading"));
    QWidget *message = widgetOf(column({Stretch, aligned(m_icon, Qt::AlignHCenter), Space{4}, m_title, m_text,
                                        Space{4}, aligned(m_action, Qt::AlignHCenter), Stretch}));
    message->setMaximumWidth(420);
    m_notice = widgetOf(padded(16, row({Stretch, grow(message, 100), Stretch}, 0)));
    m_action->onClick([this] {
        const auto run = m_run;
        run();
    });
    setLayout(column({m_content, m_loading, m_notice}, 0));
    showContent();
    setLoadState(state);
}

void StateView::setLoadState(LoadState *state)
{
    if (m_state)
        m_state->disconnect(this);
    m_state = state;
    if (state)
        connect(state, &LoadState::changed, this, &StateView::refresh);
    refresh();
}

void StateView::setEmptyCheck(std::function<std::optional<Notice>()> check)
{
    m_emptyCheck = std::move(check);
    refresh();
}

void StateView::setKeepsContent(std::function<bool()> hasContent)
{
    m_hasContent = std::move(hasContent);
}

void StateView::setCompact()
{
    m_icon->hide();
    m_title->setFont(theme::font(1, QFont::DemiBold));
    m_notice->layout()->setContentsMargins({});
}

void StateView::refresh()
{
    if (!m_state)
        return;
    if (m_state->phase() == LoadState::Phase::Loading)
        return m_hasContent && m_hasContent() ? showContent() : showLoading();
    if (m_state->isReady()) {
        const std::optional<Notice> empty = m_emptyCheck ? m_emptyCheck() : std::nullopt;
        return empty ? showNotice(*empty) : showContent();
    }

    const Failure &failure = m_state->failure();
    const auto retry = [this] { emit m_state->retryRequested(); };
    if (failure.isForbidden()) {
        showNotice({Icon::Lock, tr("You cannot see this"), failure.message()});
    } else if (failure.isOffline()) {
        showNotice({Icon::Offline, tr("The server is away"),
                    tr("This was not saved for offline use. It will appear when the server is back."),
                    tr("Retry"), retry, Tone::Warning});
    } else {
        showNotice({Icon::Warning, tr("This could not be loaded"), failure.message(), tr("Retry"), retry,
                    Tone::Danger});
    }
}

void StateView::showContent()
{
    showOnly(m_content);
}

void StateView::showLoading()
{
    showOnly(m_loading);
}

void StateView::showNotice(const Notice &notice)
{
    m_icon->set(notice.icon, notice.tone);
    m_title->showText(notice.title);
    m_text->showText(notice.text);
    m_run = notice.action;
    m_action->setPlainText(notice.actionText);
    m_action->setVisible(bool(notice.action));
    showOnly(m_notice);
}

QString StateView::noticeTitle() const
{
    return m_notice->isHidden() ? QString() : m_title->text();
}

void StateView::showOnly(QWidget *shown)
{
    for (QWidget *widget : {m_content, m_loading, m_notice}) {
        if (widget != shown)
            widget->hide();
    }
    shown->show();
}

} // namespace orgdesk

#include "moc_StateView.cpp"
