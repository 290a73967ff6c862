#include "ui/shell/Sidebar.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/theme/Style.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/basics/Marks.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QMenu>
#include <QPainter>

namespace orgdesk {
namespace {

class SidebarButton : public QAbstractButton
{
public:
    explicit SidebarButton(const QString &objectName, Icon icon = Icon::None, const QString &shortcut = {})
        : m_icon(icon), m_shortcut(shortcut)
    {
        setObjectName(objectName);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return layout() ? layout()->sizeHint() : QSize(160, Style::controlHeight() + 4);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        using theme::Token;
        QPainter painter(this);
        const QColor own = static_cast<Sidebar *>(parentWidget())->color();
        const QColor canvas = theme::color(Token::Canvas);
        const bool isField = !m_shortcut.isEmpty();
        QColor ink = theme::color(isField ? Token::MutedText : Token::Text);
        if (isChecked()) {
            paintPanel(painter, rect(), theme::mix(canvas, own, theme::isDark() ? 0.3 : 0.12), {}, 8);
            ink = theme::isDark() ? theme::mix(own, Qt::white, 0.75) : own.darker(125);
        } else if (isField) {
            paintPanel(painter, rect(), theme::color(Token::Surface),
                       theme::color(underMouse() ? Token::StrongBorder : Token::Border), 8);
        } else if (underMouse()) {
            paintPanel(painter, rect(), theme::mix(canvas, theme::color(Token::Text), 0.06), {}, 8);
        }
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintPanel(painter, rect(), {}, theme::color(Token::Accent), 8);

        paintIcon(painter, m_icon, QRect(12, (height() - 18) / 2, 18, 18),
                  isChecked() ? ink : theme::color(Token::MutedText));
        const QRect box = rect().adjusted(40, 0, -10, 0);
        paintText(painter, box, text(), theme::font(1, isChecked() ? QFont::DemiBold : QFont::Normal), ink);
        paintText(painter, box, m_shortcut, theme::font(0.85), ink, Qt::AlignRight | Qt::AlignVCenter);
    }

private:
    Icon m_icon;
    QString m_shortcut;
};

} // namespace

Sidebar::Heading Sidebar::createHeading(const QString &objectName, int avatarSide)
{
    using namespace layouts;
    const Heading heading{new SidebarButton(objectName), new Avatar({}, avatarSide),
                          (new Label({}, Label::Kind::Strong))->elided()->named(objectName + "Name"),
                          (new Label({}, Label::Kind::Small))->elided()};
    heading.button->setLayout(
        padded(6, row({heading.avatar, grow(column({heading.name, heading.detail}, 0))}, 10)));
    return heading;
}

Sidebar::Sidebar(QWidget *parent)
    : QWidget(parent), m_identity(createHeading("organization", 36)), m_person(createHeading("person", 32)),
      m_shortcuts(layouts::column()), m_entries(layouts::column({}, 2)), m_group(new QButtonGroup(this))
{
    using namespace layouts;
    setObjectName("sidebar");
    setFixedWidth(std::max(228, fontMetrics().height() * 13));
    setLayout(padded({14, 14, 11, 10},
                     column({m_identity.button, m_shortcuts, m_entries, Stretch, m_person.button}, 12)));
    connect(m_group, &QButtonGroup::idClicked, this, &Sidebar::entryChosen);
}

void Sidebar::setIdentity(const QString &name, const QString &detail, const QColor &color)
{
    m_color = color;
    m_identity.avatar->setName(name);
    m_identity.avatar->setBadgeColor(color);
    m_identity.name->setText(name);
    m_identity.detail->showText(detail);
    m_identity.button->setAccessibleName(name);
    m_identity.button->setToolTip(plainToolTip(name));
    update();
}

void Sidebar::setPerson(const QString &name, const QString &detail)
{
    m_person.avatar->setName(name);
    m_person.name->setText(name);
    m_person.detail->showText(detail == name ? QString() : detail);
    m_person.button->setAccessibleName(name);
}

void Sidebar::setMenus(QMenu *identityMenu, QMenu *personMenu)
{
    connect(m_identity.button, &QAbstractButton::clicked, identityMenu,
            [button = m_identity.button, identityMenu] {
                identityMenu->popup(button->mapToGlobal(QPoint(0, button->height() + 4)));
            });
    connect(m_person.button, &QAbstractButton::clicked, personMenu, [button = m_person.button, personMenu] {
        personMenu->popup(button->mapToGlobal(QPoint(0, -personMenu->sizeHint().height() - 4)));
    });
}

void Sidebar::addShortcut(QAction *action)
{
    auto *button = new SidebarButton(action->objectName(), Icon(action->data().toInt()),
                                     action->shortcut().toString(QKeySequence::NativeText));
    button->setText(action->iconText());
    connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    m_shortcuts->addWidget(button);
}

void Sidebar::addEntry(int id, const QString &objectName, const QString &text, Icon icon)
{
    auto *button = new SidebarButton(objectName, icon);
    button->setText(text);
    button->setCheckable(true);
    m_entries->addWidget(button);
    m_group->addButton(button, id);
}

void Sidebar::clearEntries()
{
    for (QAbstractButton *button : m_group->buttons())
        m_group->removeButton(button);
    layouts::clear(m_entries);
}

void Sidebar::setCurrent(int id)
{
    if (QAbstractButton *button = m_group->button(id))
        button->setChecked(true);
}

void Sidebar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Token::Canvas));
    painter.fillRect(width() - 1, 0, 1, height(), theme::color(theme::Token::Border));
    if (m_color.isValid())
        painter.fillRect(0, 0, 4, height(), m_color);
}

} // namespace orgdesk

#include "moc_Sidebar.cpp"
