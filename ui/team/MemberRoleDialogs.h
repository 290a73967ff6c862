// The dialogs that give members roles, move them and take them away. Each takes one member or several.
#pragma once

#include "api/contract/team/Member.h"

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class FormDialog;
class TenantSession;

class MemberRoleDialogs
{
    Q_DECLARE_TR_FUNCTIONS(MemberRoleDialogs)

public:
    MemberRoleDialogs(TenantSession &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    // Someone who has the role already gets it at one more place.
    void addRole(const QList<Member> &members) const;
    // For one member, `place` is the entry that the dialog starts with.
    void changeScope(const QList<Member> &members, AccessScopeId place = {}) const;
    void removeRole(const QList<Member> &members, AccessScopeId place = {}) const;
    void setLastDay(const Member &member, const HeldRole &role) const;

private:
    static void askWhichRole(FormDialog &dialog, const QList<Member> &members, AccessScopeId place);
    static QList<HeldRole> chosenRoles(FormDialog &dialog, const Member &member);
    static QString lacksRole() { return tr("They do not have this role."); }

    TenantSession &m_session;
    QWidget *m_parent;
};

} // namespace orgdesk
