#include "ui/team/MemberRoleDialogs.h"

#include "api/client/team/MembersApi.h"
#include "api/contract/problems/TeamProblems.h"
#include "models/rows/Formats.h"
#include "models/session/TenantSession.h"
#include "models/team/TeamLabels.h"
#include "ui/access/ImpactPreview.h"
#include "ui/team/OfferFields.h"
#include "ui/team/PersonResults.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/forms/DateField.h"

#include <QCheckBox>
#include <QSet>

namespace orgdesk {

void MemberRoleDialogs::addRole(const QList<Member> &members) const
{
    const QString title = members.size() == 1
                              ? tr("Add a role for %1").arg(members.first().label())
                              : tr("Add a role for %n member(s)", nullptr, int(members.size()));
    auto *dialog = new FormDialog(m_parent, title, tr("Add role"));
    dialog->setContentWidth(560);
    auto *fields = new OfferFields(dialog->form(), m_session.client(), OfferFields::Asks::WholeOffer);
    dialog->form().showBeside("endsOn", problems::RoleEndPassed);

    const auto give = [api = MembersApi(m_session.client())](const Member &member, const Offer &offer) {
        for (const HeldRole &held : member.roles) {
            if (held.roleId != offer.roleId)
                continue;
            if (held.endsOn == offer.endsOn)
                return api.addPlace(held.assignmentId, offer.scope);
            return Reply<Done>::failed(Failure::local(
                held.endsOn.isValid()
                    ? tr("They have this role until %1. All of its places share that last day.")
                          .arg(formats::date(held.endsOn))
                    : tr("They have this role without a last day, and all of its places share that.")));
        }
        return api.assignRole(member.id, offer);
    };
    dialog->onSubmit([=] {
        QList<PersonCommand> commands;
        for (const Member &member : members)
            commands.append(
                {member.label(), [give, member, offer = fields->offer()] { return give(member, offer); }});
        submitForEachPerson(dialog, title, commands);
    });
    dialog->open();
}

void MemberRoleDialogs::changeScope(const QList<Member> &members, AccessScopeId place) const
{
    const bool isOne = members.size() == 1;
    const QString title = isOne ? tr("Change where %1 works").arg(members.first().label())
                                : tr("Change where %n member(s) work", nullptr, int(members.size()));
    auto *dialog = new FormDialog(m_parent, title, tr("Change place"));
    dialog->setContentWidth(560);
    if (!isOne)
        dialog->setIntroduction(tr("The new place replaces every place where they have this role."));
    askWhichRole(*dialog, members, place);
    auto *fields = new OfferFields(dialog->form(), m_session.client(), OfferFields::Asks::Scope);
    previewAndSend(dialog, title, members, [fields](RoleAssignmentId role, AccessScopeId from) {
        const std::optional<Scope> to = fields->scope();
        return to ? std::optional(MembersApi::scopeChange(role, from, *to)) : std::nullopt;
    });
    dialog->open();
}

void MemberRoleDialogs::removeRole(const QList<Member> &members, AccessScopeId place) const
{
    const int count = int(members.size());
    FormDialog *dialog =
        confirm(m_parent, {.title = count == 1 ? tr("Remove a role from %1?").arg(members.first().label())
                                               : tr("Remove a role from %n member(s)?", nullptr, count),
                           .consequence = tr("They lose what it allows at once, and stay on the team."),
                           .verb = tr("Remove role")});
    askWhichRole(*dialog, members, place);
    previewAndSend(dialog, tr("Remove role"), members, MembersApi::removal);
}

void MemberRoleDialogs::setLastDay(const Member &member, const HeldRole &role) const
{
    auto *dialog = new FormDialog(
        m_parent, tr("Last day of %1 as %2").arg(member.label(), roleLabel(role.code, role.name)),
        tr("Save"));
    dialog->setIntroduction(tr("The role ends by itself when that day is over, at all of its places."));
    Form &form = dialog->form();
    QCheckBox *isTemporary = form.addCheck("temporary", tr("Temporary, with a last day"), true);
    DateField *day = form.addDate("endsOn", tr("Last day"),
                                  role.endsOn.isValid() ? role.endsOn : QDate::currentDate().addMonths(1));
    QObject::connect(isTemporary, &QCheckBox::toggled, day, &QWidget::setEnabled);
    dialog->onSubmit([=, api = MembersApi(m_session.client())] {
        dialog->submit(api.setLastDay(role.assignmentId, isTemporary->isChecked() ? day->date() : QDate()));
    });
    dialog->open();
}

// One member's roles are offered place by place; several members', role by role.
void MemberRoleDialogs::askWhichRole(FormDialog &dialog, const QList<Member> &members, AccessScopeId place)
{
    QList<Choice> choices;
    QSet<RoleId> listed;
    for (const Member &member : members) {
        for (const HeldRole &role : member.roles) {
            const QString label = roleLabel(role.code, role.name);
            if (members.size() == 1)
                choices.append(
                    {role.accessScopeId.toString(), label + " · " + scopeLabel(role.scope, role.placeName)});
            else if (!listed.contains(role.roleId))
                choices.append({role.roleId.toString(), label});
            listed.insert(role.roleId);
        }
    }
    dialog.form().addChoice("role", tr("Role"), choices, place.toString());
}

void MemberRoleDialogs::previewAndSend(FormDialog *dialog, const QString &title, const QList<Member> &members,
                                       const RoleRequest &request) const
{
    const auto requestFor = [dialog, request](const Member &member) -> std::optional<ApiRequest> {
        QList<HeldRole> held = member.roles;
        held.removeIf([chosen = dialog->form().value("role")](const HeldRole &role) {
            return role.accessScopeId.toString() != chosen && role.roleId.toString() != chosen;
        });
        if (held.isEmpty())
            return std::nullopt;
        return request(held.first().assignmentId,
                       held.size() == 1 ? held.first().accessScopeId : AccessScopeId());
    };

    ApiClient &client = m_session.client();
    addImpactPreview(*dialog, client, [members, requestFor]() -> QList<ApiRequest> {
        QList<ApiRequest> requests;
        for (const Member &member : members) {
            if (const std::optional<ApiRequest> one = requestFor(member))
                requests.append(*one);
        }
        return requests;
    });
    dialog->onSubmit([dialog, title, members, requestFor, &client] {
        const Failure lacksRole = Failure::local(tr("They do not have this role."));
        QList<PersonCommand> commands;
        for (const Member &member : members) {
            commands.append({member.label(), [&client, lacksRole, one = requestFor(member)] {
                                 return one ? client.run(*one) : Reply<Done>::failed(lacksRole);
                             }});
        }
        submitForEachPerson(dialog, title, commands);
    });
}

} // namespace orgdesk
