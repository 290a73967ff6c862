#include "ui/widgets/basics/Button.h"

#include "ui/theme/Icons.h"

#include <QAction>

namespace orgdesk {

Button::Button(const QString &objectName, const QString &text, ButtonKind kind, Icon icon)
{
    const bool isSolid = kind == ButtonKind::Primary || kind == ButtonKind::Danger;
    setObjectName(objectName);
    setPlainText(text);
    setKind(kind);
    setIcon(orgdesk::icon(icon, isSolid ? theme::Token::OnAccent : theme::Token::MutedText));
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (kind == ButtonKind::Link)
        setCursor(Qt::PointingHandCursor);
}

Button::Button(QAction *action, ButtonKind kind)
    : Button(action->objectName(), {}, kind, Icon(action->data().toInt()))
{
    const auto follow = [this, action] {
        setText(action->text());
        setEnabled(action->isEnabled());
        setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        if (!action->isVisible() || parentWidget())
            setVisible(action->isVisible());
    };
    follow();
    connect(action, &QAction::changed, this, follow);
    connect(this, &QPushButton::clicked, action, &QAction::trigger);
}

Button *Button::iconOnly(const QString &objectName, const QString &text, Icon icon)
{
    auto *button = new Button(objectName, {}, ButtonKind::Quiet, icon);
    button->setToolTip(plainToolTip(text));
    button->setAccessibleName(text);
    return button;
}

Button *Button::onClick(std::function<void()> run)
{
    connect(this, &QPushButton::clicked, this, [run = std::move(run)] { run(); });
    return this;
}

void Button::setPlainText(const QString &text)
{
    setText(withoutMnemonics(text));
}

void Button::setKind(ButtonKind kind)
{
    setProperty(ButtonKindProperty, int(kind));
    update();
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace orgdesk
