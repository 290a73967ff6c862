// Shows its content once it has loaded, and otherwise why not: loading, empty, error, offline or no
// permission.
#pragma once

#include "models/rows/Cell.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace orgdesk {

class Button;
class IconMark;
class Label;
class LoadState;

// What stands in for content, with the next step.
struct Notice
{
    Icon icon = Icon::Inbox;
    QString title{};
    QString text{};
    QString actionText{};
    std::function<void()> action{};
    Tone tone = Tone::Neutral;
};

class StateView : public QWidget
{
    Q_OBJECT

public:
    explicit StateView(QWidget *content, LoadState *state = nullptr, QWidget *parent = nullptr);

    void setLoadState(LoadState *state);
    // Asked after each load: a notice that it returns is shown in place of the content.
    void setEmptyCheck(std::function<std::optional<Notice>()> check);
    // While it returns true, the old content stays on show during a load.
    void setKeepsContent(std::function<bool()> hasContent);
    // Without the large icon, for a card or a pane.
    void setCompact();
    // Looks at the state and the checks again.
    void refresh();

    // For a view that has no LoadState.
    void showContent();
    void showLoading();
    void showNotice(const Notice &notice);
    // Empty while the content shows.
    QString noticeTitle() const;

private:
    void showOnly(QWidget *shown);

    QWidget *m_content;
    QWidget *m_loading;
    QWidget *m_notice;
    IconMark *m_icon;
    Label *m_title;
    Label *m_text;
    Button *m_action;
    std::function<void()> m_run;
    QPointer<LoadState> m_state;
    std::function<std::optional<Notice>()> m_emptyCheck;
    std::function<bool()> m_hasContent;
};

} // namespace orgdesk
