// A message inside a page or a form, with at most one action. It is hidden while it has nothing to say.
#pragma once

#include "models/rows/Cell.h"

#include <QWidget>

#include <functional>

namespace orgdesk {

class Button;
class IconMark;
class Label;
struct Failure;

class Banner : public QWidget
{
public:
    explicit Banner(QWidget *parent = nullptr);
    Banner(Tone tone, const QString &text, QWidget *parent = nullptr);

    // Drops the action of the message before.
    void showMessage(Tone tone, const QString &text, Icon icon = Icon::None);
    void showFailure(const Failure &failure);
    void setAction(const QString &text, std::function<void()> run);
    void clear();
    QString text() const;

    // Square corners, for a banner across a whole window.
    void setEdgeToEdge();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    IconMark *m_icon;
    Label *m_text;
    Button *m_action;
    std::function<void()> m_run;
    Tone m_tone = Tone::Neutral;
    int m_radius = 8;
};

} // namespace orgdesk
