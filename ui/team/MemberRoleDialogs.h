// The dialogs that give members roles, move them and take them away. Each takes one member or several.
#pragma once

#include "api/contract/team/Member.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace orgdesk {

class ApiRequest;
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
    // The command on one role at one place, or at all of its places if that is null. Empty while the form is
    // unfinished.
    using RoleRequest = std::function<std::optional<ApiRequest>(RoleAssignmentId, AccessScopeId)>;

    static void askWhichRole(FormDialog &dialog, const QList<Member> &members, AccessScopeId place);
    void previewAndSend(FormDialog *dialog, const QString &title, const QList<Member> &members,
                        const RoleRequest &request) const;

    TenantSession &m_session;
    QWidget *m_parent;
};

} // namespace orgdesk
