// An organization's roles, by their codes, their names and the usual words for them in three languages.
#pragma once

#include "api/contract/Id.h"

#include <QHash>
#include <QStringList>

namespace orgdesk::server {

class TenantTransaction;

class RoleLabels
{
public:
    struct Role
    {
        RoleId id;
        QString name;
    };

    explicit RoleLabels(TenantTransaction &tx);

    // One role, or several as in "Waiter, Bar". None if any of them is unknown.
    QList<Role> find(const QString &text) const;

    // For a message that lists the choices.
    QString offerableNames() const { return m_offerableNames.mid(0, 20).join(", "); }

private:
    QHash<QString, Role> m_byLabel;
    QStringList m_offerableNames;
};

} // namespace orgdesk::server
