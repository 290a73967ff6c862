#include "ui/widgets/basics/Toast.h"

#include "ui/theme/Painting.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>
#include <QTimer>

namespace orgdesk {
namespace {

class Toast : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(Toast)

public:
    Toast(QWidget *window, Tone tone, const QString &text, const QString &actionText,
          std::function<void()> action)
        : QWidget(window)
    {
        using namespace layouts;
        setObjectName("toast");
        setAccessibleName(text);
        setAttribute(Qt::WA_DeleteOnClose);
        QWidget *button = nullptr;
        if (action) {
            button = (new Button("toastAction", actionText, ButtonKind::Link))->onClick([this, action] {
                close();
                action();
            });
        }
        auto *mark = new IconMark(tone == Tone::Success ? Icon::Success : Icon::Error, tone);
        auto *dismiss =
            Button::iconOnly("dismissToast", tr("Dismiss"), Icon::Close)->onClick([this] { close(); });
        setLayout(padded({Shadow + 14, Shadow + 6, Shadow + 6, Shadow + 6},
                         row({mark, grow(new Label(text)), button, dismiss}, 10)));
        m_width = fontMetrics().horizontalAdvance(text + actionText) + 2 * Shadow + 120;

        window->installEventFilter(this);
        place();
        show();
        QTimer::singleShot(tone == Tone::Success && !action ? 5000 : 12000, this, &QWidget::close);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        for (int ring = 0; ring < Shadow; ++ring)
            paintPanel(painter, rect().adjusted(ring, ring + 3, -ring, -ring), QColor(0, 0, 0, 4), {},
                       18 - ring);
        paintPanel(painter, rect().adjusted(Shadow, Shadow, -Shadow, -Shadow),
                   theme::color(theme::Token::Raised), theme::color(theme::Token::StrongBorder), 10);
    }

private:
    static constexpr int Shadow = 8;

    void place()
    {
        const QSize room = parentWidget()->size();
        const int width = std::min({m_width, 640, room.width() - 16});
        const int height = heightForWidth(width);
        setGeometry((room.width() - width) / 2, room.height() - height - 16, width, height);
    }

    int m_width;
};

// Closes the window's last toast.
QWidget *windowForToast(QWidget *anywhere)
{
    QWidget *window = anywhere->window();
    while (window->parentWidget())
        window = window->parentWidget()->window();
    for (QWidget *toast : window->findChildren<QWidget *>("toast", Qt::FindDirectChildrenOnly))
        toast->close();
    return window;
}

} // namespace

QWidget *showToast(QWidget *anywhere, const QString &text, const QString &actionText,
                   std::function<void()> action)
{
    return new Toast(windowForToast(anywhere), Tone::Success, text, actionText, std::move(action));
}

void showWarningToast(QWidget *anywhere, const QString &text)
{
    new Toast(windowForToast(anywhere), Tone::Warning, text, {}, {});
}

FailureHandler toastFailure(QWidget *anywhere)
{
    return [anywhere = QPointer(anywhere)](const Failure &failure) {
        if (anywhere)
            new Toast(windowForToast(anywhere), Tone::Danger, failure.message(), {}, {});
    };
}

} // namespace orgdesk
