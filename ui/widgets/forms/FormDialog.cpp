#include "ui/widgets/forms/FormDialog.h"

#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"

#include <QEvent>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace orgdesk {
namespace {

// As large as its content, and scrolling only where the screen is not.
class FittedScrollArea : public QScrollArea
{
public:
    explicit FittedScrollArea(QWidget *content)
    {
        setFrameShape(NoFrame);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
        setWidget(content);
    }

    QSize minimumSizeHint() const override { return sizeHint(); }
    QSize sizeHint() const override
    {
        const QSize room = screen()->availableSize() - QSize(32, 128); // Less the frame and the buttons.
        const int width =
            std::min(std::max(baseSize().width(), widget()->minimumSizeHint().width()), room.width());
        const int height =
            widget()->hasHeightForWidth() ? widget()->heightForWidth(width) : widget()->sizeHint().height();
        if (height <= room.height())
            return {width, height};
        return {width + verticalScrollBar()->sizeHint().width(), room.height()};
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &verb)
    : QDialog(parent), m_form(new Form), m_heading(new Label({}, Label::Kind::Heading)),
      m_introduction((new Label({}, Label::Kind::Muted))->named("introduction")),
      m_submit(new Button("submit", verb, ButtonKind::Primary)),
      m_cancel(new Button("cancel", verb.isEmpty() ? tr("Close") : tr("Cancel")))
{
    using namespace layouts;
    setAttribute(Qt::WA_DeleteOnClose);
    setHeading(title);
    m_body = new FittedScrollArea(
        widgetOf(padded(24, column({column({m_heading, m_introduction}, 6), m_form}, 20))));
    m_footer = padded({24, 14, 24, 14}, row({Stretch, m_cancel, m_submit}));
    setLayout(column({m_body, divider(), m_footer}, 0));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    setContentWidth(480);
    m_introduction->hide();
    m_submit->setHidden(verb.isEmpty());
    m_submit->setDefault(true);

    m_cancel->onClick([this] { reject(); });
    m_submit->onClick([this] {
        if (!m_form->validate())
            return;
        if (m_send)
            m_send();
        else
            accept();
    });
    connect(m_form, &Form::busyChanged, this, &FormDialog::updateButtons);
    // Queued, since what has just appeared has no place until the form is laid out again.
    connect(
        m_form, &Form::attentionNeeded, this, [this](QWidget *part) { m_body->ensureWidgetVisible(part); },
        Qt::QueuedConnection);
}

void FormDialog::setHeading(const QString &title)
{
    setWindowTitle(title);
    m_heading->setText(title);
}

void FormDialog::setIntroduction(const QString &text)
{
    m_introduction->showText(text);
}

void FormDialog::setContentWidth(int width)
{
    m_body->setBaseSize(width, 0);
    m_body->updateGeometry();
}

void FormDialog::addToFooter(QWidget *widget)
{
    m_footer->insertWidget(m_footer->count() - 3, widget);
}

void FormDialog::setSubmittable(bool isSubmittable)
{
    m_isSubmittable = isSubmittable;
    updateButtons();
}

void FormDialog::onSubmit(std::function<void()> send)
{
    m_send = std::move(send);
}

void FormDialog::reject()
{
    if (!m_form->isBusy())
        QDialog::reject();
}

void FormDialog::showEvent(QShowEvent *event)
{
    QDialog::showEvent(event);
    if (!m_form->isAncestorOf(focusWidget()))
        m_form->focusFirstField();
}

void FormDialog::updateButtons()
{
    m_submit->setEnabled(m_isSubmittable && !m_form->isBusy());
    m_cancel->setEnabled(!m_form->isBusy());
}

} // namespace orgdesk

#include "moc_FormDialog.cpp"
