#include "ui/staff/StaffFeature.h"

#include "api/client/staff/EntitlementsApi.h"
#include "models/rows/Loader.h"
#include "models/session/Account.h"
#include "ui/shell/Workspace.h"
#include "ui/staff/OrganizationFinder.h"
#include "ui/staff/SupportWindow.h"
#include "ui/staff/organizations/EntitlementsView.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Card.h"
#include "ui/widgets/pages/StateView.h"

#include <QVBoxLayout>

namespace orgdesk {
namespace {

class StaffFeature
{
    Q_DECLARE_TR_FUNCTIONS(StaffFeature)

public:
    static bool isStaff(const TenantSession &session)
    {
        return !session.visit() && session.account().person().isStaff;
    }

    static QWidget *createPlanSection(Workspace &workspace)
    {
        TenantSession &session = workspace.session();
        auto *card =
            new Card(tr("Plan"),
                     isStaff(session) ? QString() : tr("To change your plan or a limit, write to support."));
        auto *view = new EntitlementsView;
        auto *loader = new Loader<Entitlements>(
            card, [&session] { return EntitlementsApi(session.client()).own(); },
            [view](const Entitlements &entitlements) { view->present(entitlements); });
        loader->follow(session, Topic::Plan | Topic::Team | Topic::Invitations);
        auto *state = new StateView(view, loader);
        state->setCompact();
        card->body()->addWidget(state);

        if (isStaff(session)) {
            card->addToHeader((new Button("changeInSupport", tr("Change in the Support console")))
                                  ->onClick([&workspace, &session] {
                                      SupportWindow::showOrganization(session.account(), workspace.desktop(),
                                                                      session.organizationId());
                                  }));
        }
        return card;
    }

    static Reply<QList<Finding>> findOrganizations(Account &account, Desktop &desktop, const QString &text)
    {
        return findOrganizationsAsStaff(account.client(), text)
            .map([&account, &desktop](const QList<Choice> &choices) {
                QList<Finding> findings;
                for (Choice choice : choices) {
                    choice.subtitle = tr("%1 · in the Support console").arg(choice.subtitle);
                    findings.append(
                        {.choice = choice,
                         .run = [&account, &desktop, id = OrganizationId::fromString(choice.value)] {
                             SupportWindow::showOrganization(account, desktop, id);
                         }});
                }
                return findings;
            });
    }
};

} // namespace

void installStaff(Workspace &workspace)
{
    TenantSession &session = workspace.session();
    if (session.isOwner())
        workspace.addSettingsSection({"plan", StaffFeature::tr("Plan"), 20,
                                      [&workspace] { return StaffFeature::createPlanSection(workspace); }});
    if (StaffFeature::isStaff(session))
        workspace.addFinder(std::bind_front(StaffFeature::findOrganizations, std::ref(session.account()),
                                            std::ref(workspace.desktop())));
}

QWidget *createSupportWindow(Account &account, Desktop &desktop)
{
    return new SupportWindow(account, desktop);
}

} // namespace orgdesk
