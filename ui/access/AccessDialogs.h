// The three questions about access: who at an outlet, where for a member, and may this member do this here.
#pragma once

#include "api/contract/Id.h"

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class TenantSession;

class AccessDialogs
{
    Q_DECLARE_TR_FUNCTIONS(AccessDialogs)

public:
    AccessDialogs(TenantSession &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    void showOutlet(OutletId id, const QString &name) const;
    void showMember(MembershipId id, const QString &name) const;
    void checkPermission(MembershipId id, const QString &name) const;

private:
    TenantSession &m_session;
    QWidget *m_parent;
};

} // namespace orgdesk
