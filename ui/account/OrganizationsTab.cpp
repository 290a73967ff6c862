#include "api/client/session/MyOrganizationsApi.h"
#include "ui/account/AccountTabs.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Marks.h"
#include "ui/widgets/forms/Confirmation.h"

namespace orgdesk {

OrganizationsTab::OrganizationsTab(AccountDialog &dialog) : AccountTab(dialog)
{
    load<QList<MyOrganization>>([&dialog] { return MyOrganizationsApi(dialog.client()).all(); },
                                std::bind_front(&OrganizationsTab::fill, this));
}

void OrganizationsTab::fill(const QList<MyOrganization> &organizations)
{
    Card *card = addCard(tr("Your organizations"),
                         organizations.isEmpty()
                             ? tr("You are not a member of any. An invitation's link adds you to one.")
                             : tr("Leaving one ends your roles there. Your account stays."));
    for (const MyOrganization &organization : organizations) {
        Button *button =
            (new Button("leave", tr("Leave…")))->onClick([this, organization] { leave(organization); });
        button->setAccessibleName(tr("Leave %1").arg(organization.name));
        addEntry(card, new IconMark(Icon::Organization, Tone::Neutral, 32), organization.name, {}, button);
    }
}

void OrganizationsTab::leave(const MyOrganization &organization)
{
    FormDialog *dialog =
        confirm(&m_dialog,
                {tr("Leave %1?").arg(organization.name),
                 tr("You lose access at once, and can come back only with a new invitation."), tr("Leave")},
                [this, id = organization.id] { return m_dialog.api().leave(id); });
    m_dialog.announceWhenAccepted(dialog, tr("You have left %1.").arg(organization.name));
}

} // namespace orgdesk
