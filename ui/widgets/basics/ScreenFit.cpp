#include "ui/widgets/basics/ScreenFit.h"

#include <QApplication>
#include <QDialog>
#include <QScreen>
#include <QTimer>
#include <QWindow>

#include <algorithm>

namespace orgdesk {
namespace {

void moveOntoScreen(QDialog &dialog)
{
    if (!dialog.isVisible() || !dialog.windowHandle() || dialog.isMaximized())
        return;
    // The window system tells the size of a title bar only some time after it has drawn one.
    constexpr int usualTitleBar = 32;
    QMargins frame = dialog.windowHandle()->frameMargins();
    frame.setTop(std::max(frame.top(), usualTitleBar));
    const QRect room = dialog.screen()->availableGeometry() - frame;

    QRect box(dialog.geometry().topLeft(), dialog.size().boundedTo(room.size()));
    box.moveBottomRight({std::min(box.right(), room.right()), std::min(box.bottom(), room.bottom())});
    box.moveTopLeft({std::max(box.left(), room.left()), std::max(box.top(), room.top())});
    if (box != dialog.geometry())
        dialog.setGeometry(box);
}

} // namespace

ScreenFit::ScreenFit(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool ScreenFit::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Show && event->type() != QEvent::Resize)
        return false;
    auto *dialog = qobject_cast<QDialog *>(watched);
    // A size that the user is dragging is theirs to choose.
    if (dialog && (!event->spontaneous() || dialog->minimumSize() == dialog->maximumSize()))
        QTimer::singleShot(0, dialog, [dialog] { moveOntoScreen(*dialog); });
    return false;
}

} // namespace orgdesk
