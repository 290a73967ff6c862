#include "ui/widgets/pages/DetailPane.h"

#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QAction>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include <utility>

namespace orgdesk {

using namespace layouts;

DetailPane::DetailPane(QWidget *parent)
    : QWidget(parent), m_header(column()), m_chips(flow({}, 6)), m_actions(flow()), m_body(column({}, 10))
{
    setObjectName("detail");
    setAccessibleName(tr("Details"));
    setMinimumWidth(300);
    setLayout(column(
        {scrolling(widgetOf(padded(20, column({m_header, m_chips, m_actions, m_body, Stretch}, 14))))}));
}

void DetailPane::rebuild(const QString &subject, const std::function<void()> &fill)
{
    setUpdatesEnabled(false);
    if (std::exchange(m_subject, subject) != subject)
        findChild<QScrollArea *>({}, Qt::FindDirectChildrenOnly)->verticalScrollBar()->setValue(0);
    for (QWidget *kept : std::as_const(m_kept))
        m_body->removeWidget(kept);
    for (QLayout *part : std::initializer_list<QLayout *>{m_header, m_chips, m_actions, m_body})
        clear(part);
    m_askedFor.clear();
    fill();
    m_kept.removeIf([this](QHash<QString, QWidget *>::iterator kept) {
        if (m_askedFor.contains(kept.key()))
            return false;
        kept.value()->hide();
        kept.value()->deleteLater();
        return true;
    });
    // Qt would show the new widgets only later, and the pane would lose its scroll position meanwhile.
    for (QWidget *child : m_body->parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            child->show();
    }
    setUpdatesEnabled(true);
}

void DetailPane::setHeader(const QString &title, const QString &subtitle, Icon icon)
{
    QWidget *mark = icon == Icon::None ? static_cast<QWidget *>(new Avatar(title, 44))
                                       : new IconMark(icon, Tone::Accent, 44);
    auto *heading = (new Label(title, Label::Kind::Heading))->selectable()->named("detailTitle");
    QWidget *below = subtitle.isEmpty() ? nullptr : (new Label(subtitle, Label::Kind::Muted))->selectable();
    auto *close = Button::iconOnly("closeDetail", tr("Close details"), Icon::Close);
    close->onClick([this] { emit closeRequested(); })->setFixedSize(24, 24);
    auto *top = row({grow(heading), aligned(close, Qt::AlignTop)}, 4);
    m_header->addWidget(widgetOf(row({aligned(mark, Qt::AlignTop), grow(column({top, below}, 1))}, 12)));
}

void DetailPane::addChip(const QString &text, Tone tone)
{
    m_chips->addWidget(new Chip(text, tone));
}

void DetailPane::setActions(const QList<QAction *> &actions)
{
    constexpr qsizetype buttons = 2;
    for (QAction *action : actions.mid(0, buttons))
        m_actions->addWidget(new Button(action));
    if (actions.size() <= buttons)
        return;
    auto *more = Button::iconOnly("moreActions", tr("More actions"), Icon::More);
    more->setKind(ButtonKind::Secondary);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(actions.mid(buttons));
    m_actions->addWidget(more);
}

void DetailPane::addSection(const QString &title, QWidget *action)
{
    auto *heading = row({grow(new Label(title, Label::Kind::Strong)), action});
    addWidget(widgetOf(padded({0, 6, 0, 0}, column({divider(), heading}, 14))));
}

void DetailPane::addFact(const QString &label, const QString &value)
{
    addFact(label, value.isEmpty() ? new Label("—", Label::Kind::Muted) : (new Label(value))->selectable());
}

void DetailPane::addFact(const QString &label, QWidget *value)
{
    auto *caption = new Label(label, Label::Kind::Muted);
    caption->setFixedWidth(fontMetrics().height() * 7);
    caption->setAlignment(Qt::AlignTop);
    const bool isText = qobject_cast<QLabel *>(value);
    addWidget(widgetOf(row({caption, isText ? grow(value) : aligned(grow(value), Qt::AlignLeft)})));
}

void DetailPane::addNote(const QString &text)
{
    addWidget(new Label(text, Label::Kind::Muted));
}

void DetailPane::addWidget(QWidget *widget)
{
    m_body->addWidget(widget);
}

void DetailPane::addKept(const QString &key, const std::function<QWidget *()> &create)
{
    if (!m_kept.contains(key))
        m_kept.insert(key, create());
    m_askedFor.insert(key);
    addWidget(m_kept.value(key));
}

QWidget *createEntry(const Cell &cell, const QList<QWidget *> &trailing)
{
    QWidget *mark = nullptr;
    if (cell.avatar)
        mark = new Avatar(cell.text);
    else if (cell.icon != Icon::None)
        mark = new IconMark(cell.icon, cell.chip.value_or(Tone::Neutral), 32);
    QWidget *below = cell.subtitle.isEmpty() ? nullptr : new Label(cell.subtitle, Label::Kind::Small);
    auto *text = new Label(cell.text, cell.muted ? Label::Kind::Muted : Label::Kind::Body);
    QHBoxLayout *line = row({mark, grow(column({text, below}, 1))}, 10);
    for (QWidget *widget : trailing)
        line->addWidget(widget);
    return widgetOf(line);
}

} // namespace orgdesk

#include "moc_DetailPane.cpp"
