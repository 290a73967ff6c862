#include "ui/staff/organizations/SupportMembersPage.h"

#include "models/rows/Formats.h"
#include "models/staff/SupportModels.h"
#include "ui/staff/organizations/OrganizationActions.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"

namespace orgdesk {

SupportMembersPage::SupportMembersPage(SupportSession &session, Desktop &desktop,
                                       const SupportOrganization &organization)
    : ListPage(tr("Members")), m_model(new SupportMembersModel(session, organization.id, this))
{
    filterBar().enableSearch(tr("Search by name, email or phone"));
    setModel(m_model);
    setDetail(
        [this](DetailPane &pane, const QModelIndex &index) { describe(pane, m_model->at(index.row())); });

    const auto actions = [this, &session, &organization] {
        return OrganizationActions(session, organization, this);
    };
    addSingleRowCommand(
        {.name = "openAsThisMember",
         .text = tr("Open as this member…"),
         .icon = Icon::View,
         .run = [this, actions, &desktop] { actions().visit(desktop, selected()); },
         .isAvailable = [this,
                         &organization] { return selected().isActive && organization.status == "active"; }});
    addSingleRowCommand({.name = "appointOwner",
                         .text = tr("Make owner…"),
                         .icon = Icon::Owner,
                         .run = [this, actions] { actions().appointOwner(selected()); },
                         .isAvailable =
                             [this, &organization] {
                                 return selected().isActive && !selected().isOwner()
                                        && organization.status != "archived";
                             }});
    addSingleRowCommand({.name = "resetMemberSecondFactor",
                         .text = tr("Reset second factor…"),
                         .icon = Icon::Key,
                         .run =
                             [this, &session] {
                                 OrganizationActions::resetSecondFactor(
                                     session, selected().identifiers.value(0), this);
                             },
                         .isAvailable = [this] { return selected().hasSecondFactor; }});
}

SupportMember SupportMembersPage::selected() const
{
    return m_model->at(selectedRows()).first();
}

void SupportMembersPage::describe(DetailPane &pane, const SupportMember &member)
{
    pane.setHeader(member.label());
    if (!member.isActive)
        pane.addChip(tr("Suspended"), Tone::Warning);
    pane.addFact(tr("Signs in with"), member.identifiers.join(u'\n'));
    pane.addFact(tr("Second factor"), member.hasSecondFactor ? tr("Set up") : tr("None"));
    pane.addFact(tr("Roles"), SupportMembersModel::rolesOf(member));
    pane.addFact(tr("Joined"), formats::date(member.joinedAt));
}

} // namespace orgdesk

#include "moc_SupportMembersPage.cpp"
