// The members whom the user manages: all of them for an owner, and their own part for an area manager.
#pragma once

#include "api/contract/team/Member.h"
#include "ui/widgets/pages/ListPage.h"

#include <QCoreApplication>

namespace orgdesk {

class MembersModel;
class Picker;
class Workspace;

class TeamPage : public ListPage
{
    Q_DECLARE_TR_FUNCTIONS(TeamPage)

public:
    explicit TeamPage(Workspace &workspace);

private:
    void addFilters();
    void addMemberCommands();
    void addOwnershipCommands();
    void showMember(DetailPane &pane, const Member &member);
    QWidget *createRoleMenu(const Member &member, const HeldRole &role);

    QList<Member> selection() const;
    std::function<bool()> whenAny(std::function<bool(const Member &)> test) const;
    bool isUser(const Member &member) const;
    bool mayChangeRolesOf(const Member &member) const;

    Workspace &m_workspace;
    MembersModel *m_model;
    Picker *m_place = nullptr;
};

} // namespace orgdesk
