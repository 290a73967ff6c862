#include "ui/shell/SettingsPage.h"

#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Layouts.h"

#include <QStackedWidget>
#include <QTabBar>

namespace orgdesk {

using namespace layouts;

SettingsPage::SettingsPage(const QList<SettingsSection> &sections)
    : PageView(tr("Settings")), m_sections(sections), m_tabs(new QTabBar), m_stack(new QStackedWidget)
{
    std::stable_sort(m_sections.begin(), m_sections.end(),
                     [](const auto &left, const auto &right) { return left.order < right.order; });
    m_tabs->setObjectName("settingsTabs");
    m_tabs->setAccessibleName(tr("Sections"));
    m_tabs->setExpanding(false);
    for (const SettingsSection &section : std::as_const(m_sections))
        m_tabs->addTab(withoutMnemonics(section.title));
    setContent(widgetOf(column({padded({Margin, 0, Margin, 0}, row({m_tabs})), grow(m_stack)}, 0)));
    connect(m_tabs, &QTabBar::currentChanged, this, &SettingsPage::showSection);
    showSection(0);
}

void SettingsPage::reveal(const Destination &destination)
{
    for (int index = 0; index < m_sections.size(); ++index) {
        if (m_sections[index].name == destination.id)
            m_tabs->setCurrentIndex(index);
    }
}

void SettingsPage::showSection(int index)
{
    if (!m_made.contains(index)) {
        QWidget *section = m_sections[index].create();
        section->setObjectName(m_sections[index].name);
        QWidget *holder = section;
        if (auto *page = qobject_cast<PageView *>(section)) {
            page->setWritable(isWritable());
        } else {
            QWidget *limited = widgetOf(column({section, Stretch}, 0));
            limited->setMaximumWidth(880);
            holder = scrolling(widgetOf(padded(Margin, row({grow(limited, 1000), Stretch}, 0))));
            section->setEnabled(isWritable());
            connect(this, &PageView::writableChanged, section, &QWidget::setEnabled);
        }
        m_made.insert(index, holder);
        m_stack->addWidget(holder);
    }
    m_stack->setCurrentWidget(m_made.value(index));
}

} // namespace orgdesk

#include "moc_SettingsPage.cpp"
