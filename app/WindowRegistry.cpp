#include "app/WindowRegistry.h"

#include "models/session/Account.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QSettings>

namespace orgdesk {

// A closed window waits for the event loop to delete it, and must not outlive its account.
WindowRegistry::~WindowRegistry()
{
    closeAll();
    for (const QPointer<QWidget> &window : std::as_const(m_closed))
        delete window.data();
}

QList<WindowRegistry::Remembered> WindowRegistry::remembered()
{
    QList<Remembered> windows;
    for (const QString &window : QSettings().value("openWindows").toStringList())
        windows.append({window.section(u'/', 0, 0), OrganizationId::fromString(window.section(u'/', 1))});
    return windows;
}

void WindowRegistry::add(const Entry &entry)
{
    m_entries.append(entry);
    entry.window->setAttribute(Qt::WA_DeleteOnClose);
    entry.window->installEventFilter(this);
    entry.window->show();
    save();
}

QWidget *WindowRegistry::find(Kind kind, const Account &account, OrganizationId organizationId) const
{
    for (const Entry &entry : m_entries) {
        if (entry.kind == kind && entry.account == &account && entry.organizationId == organizationId)
            return entry.window;
    }
    return nullptr;
}

Account *WindowRegistry::accountOf(const QWidget *widget) const
{
    while (widget && widget->parentWidget())
        widget = widget->parentWidget();
    for (const Entry &entry : m_entries) {
        if (entry.window == widget)
            return entry.account;
    }
    return nullptr;
}

void WindowRegistry::closeWindowsOf(const Account &account)
{
    for (const Entry &entry : QList(m_entries)) {
        if (entry.account == &account && entry.window)
            entry.window->close();
    }
}

void WindowRegistry::closeAll()
{
    const QScopedValueRollback closing(m_isClosingAll, true);
    for (const Entry &entry : QList(m_entries)) {
        if (!entry.window)
            continue;
        m_closed.append(entry.window);
        entry.window->close();
    }
    m_entries.clear();
}

bool WindowRegistry::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Close)
        return false;
    m_entries.removeIf([watched](const Entry &entry) { return entry.window == watched; });
    m_closed.removeAll(nullptr);
    m_closed.append(static_cast<QWidget *>(watched));
    if (!m_isClosingAll)
        save();
    return false;
}

// Closing the last window is how many people quit, so that one stays on the list.
void WindowRegistry::save() const
{
    QStringList windows;
    for (const Entry &entry : m_entries) {
        if (entry.kind != Kind::Visit && !entry.account->isDemo())
            windows.append(entry.account->key() + u'/' + entry.organizationId.toString());
    }
    if (!windows.isEmpty())
        QSettings().setValue("openWindows", windows);
}

} // namespace orgdesk

#include "moc_WindowRegistry.cpp"
