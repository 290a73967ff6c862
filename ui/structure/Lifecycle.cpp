#include "ui/structure/Lifecycle.h"

#include "api/client/organization/StructureApi.h"
#include "api/contract/problems/OrganizationProblems.h"
#include "models/session/TenantSession.h"
#include "models/session/Undo.h"
#include "models/structure/StructureLabels.h"
#include "ui/access/ImpactPreview.h"
#include "ui/shell/Workspace.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Toast.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/pages/ListPage.h"

namespace orgdesk {

void Lifecycle::addCommands(ListPage &page, Workspace &workspace,
                            const std::function<const StructureElement *()> &selected)
{
    const auto whileItIs = [selected](StructureStatus status) {
        return [selected, status] { return selected() && selected()->status == status; };
    };
    page.addSingleRowCommand(
        {.name = "deactivate",
         .text = tr("Deactivate…"),
         .icon = Icon::Deactivate,
         .shortcut = QKeySequence::Delete,
         .run = [&page, &workspace, selected] { deactivate(page, workspace, *selected()); },
         .isAvailable = whileItIs(StructureStatus::Active)});
    page.addSingleRowCommand(
        {.name = "reactivate",
         .text = tr("Reactivate"),
         .icon = Icon::Resume,
         .run = [&page, &workspace, selected] { reactivate(page, workspace.session(), *selected()); },
         .isAvailable = whileItIs(StructureStatus::Inactive)});
}

Destination Lifecycle::outletsOf(const StructureElement &element)
{
    const QString filter =
        element.kind == StructureKind::Outlet ? QStringLiteral("parentOutletId") : idFieldOf(element.kind);
    return {.page = PageId::Outlets, .filters = {{filter, {element.id.toString(), element.name}}}};
}

QString Lifecycle::consequenceFor(StructureKind kind)
{
    if (kind == StructureKind::Outlet)
        return tr(
            "Roles at this outlet stop applying. Its history is kept, and you can reactivate it at any time.");
    if (kind == StructureKind::SalesChannel)
        return tr("It is no longer offered. You can reactivate it at any time.");
    return tr(
        "It can no longer be chosen for an outlet or a role, and roles that are limited to it stop applying. "
        "You can reactivate it at any time.");
}

void Lifecycle::deactivate(ListPage &page, Workspace &workspace, const StructureElement &element)
{
    TenantSession &session = workspace.session();
    FormDialog *dialog = confirm(
        &page, {tr("Deactivate %1?").arg(element.name), consequenceFor(element.kind), tr("Deactivate")});
    if (element.kind == StructureKind::Outlet)
        addImpactPreview(*dialog, session.client(),
                         [element] { return StructureApi::statusRequest(element, false); });
    dialog->onSubmit([dialog, element, &session, &workspace] {
        dialog->submit(
            StructureApi(session.client()).setActive(element, false),
            [element, &session](const Reversal &reversal) { offerUndo(session, element, false, reversal); },
            [dialog, element, &workspace](const Failure &failure) {
                showObstacles(*dialog, workspace, element, failure);
            });
    });
}

void Lifecycle::showObstacles(FormDialog &dialog, Workspace &workspace, const StructureElement &element,
                              const Failure &failure)
{
    dialog.form().banner().showMessage(Tone::Danger, StructureLabels::refusal(failure));
    if (!failure.is(problems::StructureInUse))
        return;
    dialog.form().banner().setAction(tr("Show outlets"), [&dialog, &workspace, element] {
        dialog.reject();
        workspace.go(outletsOf(element));
    });
}

void Lifecycle::reactivate(ListPage &page, TenantSession &session, const StructureElement &element)
{
    StructureApi(session.client())
        .setActive(element, true)
        .then(
            &page,
            [element, &session](const Reversal &reversal) { offerUndo(session, element, true, reversal); },
            [&page](const Failure &failure) { showWarningToast(&page, StructureLabels::refusal(failure)); });
}

void Lifecycle::offerUndo(TenantSession &session, const StructureElement &element, bool isActiveNow,
                          const Reversal &reversal)
{
    session.undo().offer((isActiveNow ? tr("Reactivated %1.") : tr("Deactivated %1.")).arg(element.name),
                         {reversal});
}

} // namespace orgdesk
