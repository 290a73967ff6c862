// A push button of one of the app's kinds, whose text is plain.
#pragma once

#include "models/rows/Icon.h"
#include "ui/theme/Style.h"

#include <QPushButton>

#include <functional>

namespace orgdesk {

class Button : public QPushButton
{
public:
    Button(const QString &objectName, const QString &text, ButtonKind kind = ButtonKind::Secondary,
           Icon icon = Icon::None);
    // Takes its name, text and icon from the action, and is enabled while the action is.
    explicit Button(QAction *action, ButtonKind kind = ButtonKind::Secondary);

    // Only the icon shows; `text` is the tooltip and the accessible name.
    static Button *iconOnly(const QString &objectName, const QString &text, Icon icon);

    Button *onClick(std::function<void()> run);
    void setPlainText(const QString &text);
    void setKind(ButtonKind kind);
};

// In the text of a button, menu or tab, Qt takes "&" for a mnemonic.
QString withoutMnemonics(QString text);

} // namespace orgdesk
