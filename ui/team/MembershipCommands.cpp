#include "ui/team/MembershipCommands.h"

#include "api/client/team/MembersApi.h"
#include "models/session/TenantSession.h"
#include "models/session/Undo.h"
#include "ui/team/PersonResults.h"
#include "ui/team/WithdrawnList.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Confirmation.h"

namespace orgdesk {
namespace {

using StatusChange = std::function<Reply<Done>(const MembersApi &, MembershipId)>;

QString ownersThingsStop()
{
    return MembershipCommands::tr("API keys and webhooks that you made stop working.");
}

QList<PersonCommand> statusCommands(TenantSession &session, const QList<Member> &members,
                                    const StatusChange &change)
{
    QList<PersonCommand> commands;
    for (const Member &member : members) {
        commands.append({member.label(), [&session, change, id = member.id] {
                             // Selecting everyone must not lock out whoever did it, halfway through.
                             if (id == session.context().membershipId) {
                                 return Reply<Done>::failed(Failure::local(MembershipCommands::tr(
                                     "This is you. To go, choose Leave organization.")));
                             }
                             return change(MembersApi(session.client()), id);
                         }});
    }
    return commands;
}

} // namespace

void MembershipCommands::suspend(const QList<Member> &members) const
{
    // One for each success, in the same order.
    const auto reversals = std::make_shared<QList<Reversal>>();
    const auto suspendOne = [reversals](const MembersApi &api, MembershipId id) {
        return api.suspend(id).map([reversals](const Reversal &reversal) {
            reversals->append(reversal);
            return Done{};
        });
    };
    const auto offerUndo = [&session = m_session, members, reversals](const QList<int> &succeeded) {
        QList<Reversal> offered;
        QString name;
        for (const int position : succeeded) {
            const Reversal reversal = reversals->takeFirst();
            // Undo must not bring back someone who was suspended before.
            if (members[position].status == Member::Status::Active) {
                offered.append(reversal);
                name = members[position].label();
            }
        }
        if (offered.isEmpty())
            return;
        session.undo().offer(offered.size() == 1
                                 ? tr("Suspended %1.").arg(name)
                                 : tr("Suspended %n member(s).", nullptr, int(offered.size())),
                             offered);
    };
    const QList<PersonCommand> commands = statusCommands(m_session, members, suspendOne);
    WithdrawnList::preview(m_session, members, m_parent, [=, *this](const Withdrawn &withdrawn) {
        if (withdrawn.isEmpty())
            return runForEachPerson(m_parent, tr("Suspend members"), commands, offerUndo);
        const int count = int(members.size());
        confirmRemoval(
            {.title = count == 1 ? tr("Suspend %1?").arg(members.first().label())
                                 : tr("Suspend %n member(s)?", nullptr, count),
             .consequence =
                 tr("They lose access until you reactivate them. What follows does not come back with them."),
             .verb = tr("Suspend")},
            tr("Suspend members"), withdrawn, commands, offerUndo);
    });
}

void MembershipCommands::confirmRemoval(const Confirmation &question, const QString &resultsTitle,
                                        const Withdrawn &withdrawn, const QList<PersonCommand> &commands,
                                        const SucceededHandler &onSucceeded) const
{
    FormDialog *dialog = confirm(m_parent, question);
    const WithdrawnList list(dialog->form(), withdrawn);
    dialog->onSubmit([=, *this] {
        submitForEachPerson(dialog, resultsTitle, commands, [=, *this](const QList<int> &succeeded) {
            if (onSucceeded)
                onSucceeded(succeeded);
            list.resendTicked(m_session, m_parent);
        });
    });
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
    const Confirmation question{
        .title = count == 1 ? tr("End the membership of %1?").arg(members.first().label())
                            : tr("End the memberships of %n person(s)?", nullptr, count),
        .consequence = tr("They lose access at once, and this cannot be undone: to come back they need a "
                          "new invitation. For a pause, suspend them instead."),
        .verb = count == 1 ? tr("End membership") : tr("End memberships")};
    WithdrawnList::preview(m_session, members, m_parent, [=, *this](const Withdrawn &withdrawn) {
        confirmRemoval(question, tr("End memberships"), withdrawn,
                       statusCommands(m_session, members, &MembersApi::end), {});
    });
}

void MembershipCommands::leave() const
{
    confirm(m_parent,
            {.title = tr("Leave %1?").arg(m_session.organization().name),
             .consequence =
                 tr("You lose your roles and your access at once. To come back you need a new invitation.")
                 + (m_session.isOwner() ? u' ' + ownersThingsStop() : QString()),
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
                           "roles, and only an owner can give ownership back.")
                        + u' ' + ownersThingsStop(),
         .verb = tr("Hand over")},
        [api = MembersApi(m_session.client()), id = member.id] { return api.handOver(id); });
}

void MembershipCommands::stepDown(const HeldRole &ownership) const
{
    confirm(
        m_parent,
        {.title = tr("Step down as an owner of %1?").arg(m_session.organization().name),
         .consequence =
             tr("You stay a member with your other roles. Only another owner can give ownership back.") + u' '
             + ownersThingsStop(),
         .verb = tr("Step down")},
        [api = MembersApi(m_session.client()), id = ownership.assignmentId] { return api.revokeRole(id); });
}

} // namespace orgdesk
