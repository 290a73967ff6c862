// What changes a person's standing in the organization: suspending, ending, leaving, and ownership.
#pragma once

#include "api/contract/team/Member.h"
#include "ui/team/PersonResults.h"

#include <QCoreApplication>

class QWidget;

namespace orgdesk {

class TenantSession;
struct Confirmation;
struct Withdrawn;

class MembershipCommands
{
    Q_DECLARE_TR_FUNCTIONS(MembershipCommands)

public:
    MembershipCommands(TenantSession &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    // Each undoes the other, so they ask nothing, unless something would go with a suspended member.
    void suspend(const QList<Member> &members) const;
    void reactivate(const QList<Member> &members) const;

    void end(const QList<Member> &members) const;
    void leave() const;
    void promote(const Member &member) const;
    void handOver(const Member &member) const;
    void stepDown(const HeldRole &ownership) const;

private:
    void confirmRemoval(const Confirmation &question, const QString &resultsTitle, const Withdrawn &withdrawn,
                        const QList<PersonCommand> &commands, const SucceededHandler &onSucceeded) const;

    TenantSession &m_session;
    QWidget *m_parent;
};

} // namespace orgdesk
