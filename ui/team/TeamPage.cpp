#include "ui/team/TeamPage.h"

#include "api/client/team/MembersApi.h"
#include "api/client/team/RolesApi.h"
#include "models/rows/Formats.h"
#include "models/session/TenantSession.h"
#include "models/team/MembersModel.h"
#include "models/team/TeamLabels.h"
#include "ui/shell/Workspace.h"
#include "ui/team/InviteDialog.h"
#include "ui/team/MemberRoleDialogs.h"
#include "ui/team/MembershipCommands.h"
#include "ui/team/ScopePicker.h"
#include "ui/team/SeatMeter.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/TableView.h"

#include <QMenu>

#include <algorithm>

namespace orgdesk {

TeamPage::TeamPage(Workspace &workspace)
    : ListPage(tr("Team")), m_workspace(workspace), m_model(new MembersModel(workspace.session(), this))
{
    const bool isOwner = workspace.session().isOwner();
    setCounter([api = MembersApi(workspace.session().client()), isOwner](const Filters &filters) {
        return api.count(filters).map([isOwner](int count) {
            return isOwner ? tr("%Ln member(s)", nullptr, count)
                           : tr("%Ln member(s) at the places that you manage", nullptr, count);
        });
    });
    workspace.session().watch(Topic::Team | Topic::Roles | Topic::Structure, this, [this] { recount(); });
    addFilters();
    setModel(m_model);
    table().sortBy(MembersModel::NameColumn);
    showSeats(*this, *m_model, isOwner);

    const auto invite = [this] {
        auto *dialog = new InviteDialog(m_workspace);
        dialog->startAt(m_place->choice());
        dialog->open();
    };
    setPrimaryCommand(
        {.name = "invite", .text = tr("Invite someone"), .icon = Icon::AddPerson, .run = invite});
    setEmptyNotice({Icon::Team, tr("Nobody here yet"),
                    tr("People appear here when they accept an invitation."), tr("Invite someone"), invite});
    addMemberCommands();
    if (isOwner)
        addOwnershipCommands();
    setDetail(
        [this](DetailPane &pane, const QModelIndex &index) { showMember(pane, m_model->at(index.row())); });
}

void TeamPage::addFilters()
{
    ApiClient &client = m_workspace.session().client();
    filterBar().enableSearch(tr("Search by name, email or phone"));
    filterBar().addChoice("status", tr("Status"),
                          {{"", tr("Current members")},
                           {"active", statusChip(Member::Status::Active).text},
                           {"suspended", statusChip(Member::Status::Suspended).text},
                           {"ended", statusChip(Member::Status::Ended).text}});
    filterBar().addPicker("roleId", tr("Any role"), new Picker([&client](const QString &search) {
                              return RolesApi(client).list().map([search](const QList<Role> &roles) {
                                  QList<Choice> choices;
                                  for (const Role &role : roles)
                                      choices.append({role.id.toString(), roleLabel(role.code, role.name)});
                                  return matchingChoices(choices, search);
                              });
                          }));
    m_place = filterBar().addPicker("scope", tr("Any place"), new ScopePicker(client));
}

void TeamPage::addMemberCommands()
{
    using Status = Member::Status;
    const MemberRoleDialogs roles(m_workspace.session(), this);
    const MembershipCommands standing(m_workspace.session(), this);
    const auto isManaged = [this](const Member &member) { return member.isManageable && !isUser(member); };
    const auto hasRoleToChange = [this](const Member &member) {
        return mayChangeRolesOf(member) && !member.roles.isEmpty();
    };

    addRowCommand(
        {.name = "addRole",
         .text = tr("Add role…"),
         .icon = Icon::Add,
         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_A,
         .run = [=, this] { roles.addRole(selection()); },
         .isAvailable = whenAny([this](const Member &member) { return mayChangeRolesOf(member); })});
    addRowCommand({.name = "suspend",
                   .text = tr("Suspend"),
                   .icon = Icon::Suspend,
                   .run = [=, this] { standing.suspend(selection()); },
                   .isAvailable = whenAny([=](const Member &member) {
                       return isManaged(member) && member.status == Status::Active;
                   })});
    addRowCommand({.name = "reactivate",
                   .text = tr("Reactivate"),
                   .icon = Icon::Resume,
                   .run = [=, this] { standing.reactivate(selection()); },
                   .isAvailable = whenAny([=](const Member &member) {
                       return isManaged(member) && member.status == Status::Suspended;
                   })});
    addRowCommand({.name = "changeScope",
                   .text = tr("Change place…"),
                   .icon = Icon::Move,
                   .run = [=, this] { roles.changeScope(selection()); },
                   .isAvailable = whenAny(hasRoleToChange)});
    addRowCommand({.name = "removeRole",
                   .text = tr("Remove a role…"),
                   .icon = Icon::Remove,
                   .run = [=, this] { roles.removeRole(selection()); },
                   .isAvailable = whenAny(hasRoleToChange)});
    addRowCommand({.name = "endMembership",
                   .text = tr("End membership…"),
                   .icon = Icon::SignOut,
                   .shortcut = QKeySequence::Delete,
                   .run = [=, this] { standing.end(selection()); },
                   .isAvailable = whenAny([=](const Member &member) {
                       return isManaged(member) && member.status != Status::Ended;
                   })});
}

void TeamPage::addOwnershipCommands()
{
    const MembershipCommands standing(m_workspace.session(), this);
    const auto isCandidate = [this](const Member &member) {
        return member.status == Member::Status::Active && !isUser(member);
    };
    addSingleRowCommand({.name = "promote",
                         .text = tr("Make co-owner…"),
                         .icon = Icon::Owner,
                         .run = [=, this] { standing.promote(selection().first()); },
                         .isAvailable = whenAny([=](const Member &member) {
                             return isCandidate(member) && !member.ownership();
                         })});
    addSingleRowCommand({.name = "handOver",
                         .text = tr("Hand over ownership…"),
                         .icon = Icon::Key,
                         .run = [=, this] { standing.handOver(selection().first()); },
                         .isAvailable = whenAny(isCandidate)});
    addSingleRowCommand({.name = "stepDown",
                         .text = tr("Step down as owner…"),
                         .icon = Icon::Owner,
                         .run = [=, this] { standing.stepDown(selection().first().ownership().value()); },
                         .isAvailable = whenAny(
                             [this](const Member &member) { return isUser(member) && member.ownership(); })});
}

void TeamPage::showMember(DetailPane &pane, const Member &member)
{
    pane.setHeader(member.label(), member.identifiers.mid(member.displayName.isEmpty() ? 1 : 0).join(u'\n'));
    const Cell status = statusChip(member.status);
    pane.addChip(status.text, status.chip.value());
    if (isUser(member))
        pane.addChip(tr("You"), Tone::Neutral);

    pane.addFact(tr("Joined"), formats::date(member.joinedAt));
    if (member.status == Member::Status::Suspended)
        pane.addFact(tr("Suspended on"), formats::date(member.suspendedAt));
    if (member.status == Member::Status::Ended)
        pane.addFact(tr("Ended on"), formats::date(member.endedAt));

    pane.addSection(member.status == Member::Status::Ended ? tr("Last roles") : tr("Roles"));
    for (const HeldRole &role : member.roles) {
        const bool hasMenu = mayChangeRolesOf(member) && isWritable();
        pane.addWidget(
            createEntry(roleEntry(role), hasMenu ? QList{createRoleMenu(member, role)} : QList<QWidget *>()));
    }
    if (member.roles.isEmpty())
        pane.addNote(tr("No role, so no access to any place."));
    if (!member.isManageable && !isUser(member))
        pane.addNote(tr(
            "They have a role that you do not manage, so you cannot suspend them or end their membership."));
    m_workspace.appendDetailSections(pane, Subject::Member, AnyId(member.id.uuid()));
}

QWidget *TeamPage::createRoleMenu(const Member &member, const HeldRole &role)
{
    const MemberRoleDialogs dialogs(m_workspace.session(), this);
    auto *button = Button::iconOnly(
        "roleActions", tr("Change the role %1").arg(roleLabel(role.code, role.name)), Icon::More);
    auto *menu = new QMenu(button);
    menu->addAction(tr("Change place…"), this, [=] { dialogs.changeScope({member}, role.accessScopeId); });
    if (!role.isOwnerRole()) {
        menu->addAction(tr("Set last day…"), this, [=] { dialogs.setLastDay(member, role); })
            ->setObjectName("setLastDay");
    }
    menu->addAction(tr("Remove…"), this, [=] { dialogs.removeRole({member}, role.accessScopeId); });
    button->setMenu(menu);
    return button;
}

QList<Member> TeamPage::selection() const
{
    return m_model->at(selectedRows());
}

std::function<bool()> TeamPage::whenAny(std::function<bool(const Member &)> test) const
{
    return [this, test = std::move(test)] {
        return std::ranges::any_of(selectedRows(),
                                   [&](const QModelIndex &index) { return test(m_model->at(index.row())); });
    };
}

bool TeamPage::isUser(const Member &member) const
{
    return member.id == m_workspace.session().context().membershipId;
}

bool TeamPage::mayChangeRolesOf(const Member &member) const
{
    return member.status == Member::Status::Active && (m_workspace.session().isOwner() || !isUser(member));
}

} // namespace orgdesk
