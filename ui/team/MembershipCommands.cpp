#include "ui/team/MembershipCommands.h"

#include "api/client/team/MembersApi.h"
#include "models/session/TenantSession.h"
#include "models/session/UndoStack.h"
#include "ui/team/PersonResults.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Confirmation.h"

namespace orgdesk {
namespace {

using StatusChange = Reply<Done> (MembersApi::*)(MembershipId) const;

QList<PersonCommand> statusCommands(TenantSession &session, const QList<Member> &members, StatusChange change)
{
    QList<PersonCommand> commands;
    for (const Member &member : members) {
        commands.append({member.label(), [&session, change, id = member.id] {
                             // Selecting everyone must not lock out whoever did it, halfway through.
                             if (id == session.context().membershipId) {
                                 return Reply<Done>::failed(Failure::local(MembershipCommands::tr(
                                     "This is you. To go, choose Leave organization.")));
                             }
                             return (MembersApi(session.client()).*change)(id);
                         }});
    }
    return commands;
}

Reply<Done> reactivateInTurn(TenantSession &session, const QList<MembershipId> &ids)
{
    if (ids.isEmpty())
        return Reply<Done>::ready({});
    return MembersApi(session.client())
        .reactivate(ids.first())
        .andThen(&session, [&session, ids](const Done &) { return reactivateInTurn(session, ids.mid(1)); });
}

} // namespace

void MembershipCommands::suspend(const QList<Member> &members) const
{
    const auto offerUndo = [&session = m_session, members](const QList<int> &succeeded) {
        QList<MembershipId> ids;
        QString name;
        for (const int position : succeeded) {
            // Undo must not bring back someone who was suspended before.
            if (members[position].status == Member::Status::Active) {
                ids.append(members[position].id);
                name = members[position].label();
            }
        }
        if (ids.isEmpty())
            return;
        session.undoStack().push(ids.size() == 1 ? tr("Suspended %1.").arg(name)
                                                 : tr("Suspended %n member(s).", nullptr, int(ids.size())),
                                 [&session, ids] { return reactivateInTurn(session, ids); });
    };
    runForEachPerson(m_parent, tr("Suspend members"),
                     statusCommands(m_session, members, &MembersApi::suspend), offerUndo);
}

void MembershipCommands::reactivate(const QList<Member> &members) const
{
    runForEachPerson(m_parent, tr("Reactivate members"),
                     statusCommands(m_session, members, &MembersApi::reactivate),
                     [parent = m_parent, members](const QList<int> &) {
                         if (members.size() == 1)
                             showToast(parent, tr("Reactivated %1.").arg(members.first().label()));
                     });
}

void MembershipCommands::end(const QList<Member> &members) const
{
    const int count = int(members.size());
    FormDialog *dialog = confirm(
        m_parent,
        {.title = count == 1 ? tr("End the membership of %1?").arg(members.first().label())
                             : tr("End the memberships of %n person(s)?", nullptr, count),
         .consequence = tr("They lose access at once, and this cannot be undone: to come back they need a "
                           "new invitation. For a pause, suspend them instead."),
         .verb = count == 1 ? tr("End membership") : tr("End memberships")});
    dialog->onSubmit([dialog, commands = statusCommands(m_session, members, &MembersApi::end)] {
        submitForEachPerson(dialog, tr("End memberships"), commands);
    });
}

void MembershipCommands::leave() const
{
    confirm(m_parent,
            {.title = tr("Leave %1?").arg(m_session.organization().name),
             .consequence =
                 tr("You lose your roles and your access at once. To come back you need a new invitation."),
             .verb = tr("Leave organization")},
            [api = MembersApi(m_session.client())] { return api.leave(); });
}

void MembershipCommands::promote(const Member &member) const
{
    confirm(m_parent,
            {.title = tr("Make %1 an owner?").arg(member.label()),
             .consequence = tr("They will be able to do everything that you can, including removing you."),
             .verb = tr("Make owner"),
             .isDangerous = false},
            [api = MembersApi(m_session.client()), id = member.id] { return api.promote(id); });
}

void MembershipCommands::handOver(const Member &member) const
{
    confirm(
        m_parent,
        {.title = tr("Hand over %1 to %2?").arg(m_session.organization().name, member.label()),
         .consequence = tr("They become an owner and you stop being one. You stay a member with your other "
                           "roles, and only an owner can give ownership back."),
         .verb = tr("Hand over")},
        [api = MembersApi(m_session.client()), id = member.id] { return api.handOver(id); });
}

void MembershipCommands::stepDown(const HeldRole &ownership) const
{
    confirm(
        m_parent,
        {.title = tr("Step down as an owner of %1?").arg(m_session.organization().name),
         .consequence =
             tr("You stay a member with your other roles. Only another owner can give ownership back."),
         .verb = tr("Step down")},
        [api = MembersApi(m_session.client()), id = ownership.assignmentId] { return api.revokeRole(id); });
}

} // namespace orgdesk
