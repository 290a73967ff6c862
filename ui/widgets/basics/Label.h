// Text that is always plain. Use it wherever a QLabel would do: Qt guesses at markup, and users type markup.
#pragma once

#include <QLabel>

namespace orgdesk {

class Label : public QLabel
{
public:
    enum class Kind { Body, Strong, Muted, Small, Error, Heading, Title, Figure };

    // Wraps its text. An empty label is not hidden for you.
    explicit Label(const QString &text = {}, Kind kind = Kind::Body, QWidget *parent = nullptr);

    Label *named(const QString &objectName);
    // One line, shortened with "…" when it does not fit.
    Label *elided();
    // One line, as wide as its text.
    Label *unwrapped();
    Label *centred();
    Label *selectable();

    // Sets the text, and hides the label while there is none.
    void showText(const QString &text);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_isElided = false;
};

} // namespace orgdesk
