// The open windows of every account, and the list of them that the next start reopens.
#pragma once

#include "api/contract/Id.h"

#include <QPointer>
#include <QWidget>

namespace orgdesk {

class Account;

class WindowRegistry : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Organization, Visit, Support };

    struct Entry
    {
        Kind kind;
        Account *account;
        OrganizationId organizationId;
        QPointer<QWidget> window;
    };

    struct Remembered
    {
        QString serverKey;
        OrganizationId organizationId; // Null for the support console.
    };

    ~WindowRegistry() override;

    static QList<Remembered> remembered();

    // Shows the window, and deletes it when it is closed.
    void add(const Entry &entry);
    QWidget *find(Kind kind, const Account &account, OrganizationId organizationId = {}) const;
    const QList<Entry> &entries() const { return m_entries; }
    // The account of the window that holds `widget`, or null.
    Account *accountOf(const QWidget *widget) const;

    void closeWindowsOf(const Account &account);
    // The next start reopens them all.
    void closeAll();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void save() const;

    QList<Entry> m_entries;
    QList<QPointer<QWidget>> m_closed;
    bool m_isClosingAll = false;
};

} // namespace orgdesk
