#include "ui/access/AccessDialogs.h"

#include "api/client/access/AccessApi.h"
#include "api/client/team/RolesApi.h"
#include "api/contract/Permissions.h"
#include "models/access/AccessLabels.h"
#include "models/access/AccessModels.h"
#include "models/rows/Formats.h"
#include "models/rows/Loader.h"
#include "models/team/TeamLabels.h"
#include "ui/access/RowsDialog.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Layouts.h"
#include "ui/widgets/forms/Picker.h"
#include "ui/widgets/pages/DetailPane.h"
#include "ui/widgets/pages/FilterBar.h"
#include "ui/widgets/pages/StateView.h"

namespace orgdesk {
namespace {

QList<Choice> permissionChoices(const QList<RolePermission> &permissions)
{
    QList<Choice> choices;
    for (const RolePermission &permission : permissions)
        choices.append({permission.code, permissionLabel(permission.code, permission.name)});
    return choices;
}

QList<Choice> outletChoices(const QList<OfferablePlace> &places)
{
    QList<Choice> choices;
    for (const OfferablePlace &place : places)
        choices.append({place.scope.id.toString(), place.name, place.code, Icon::Outlets});
    return choices;
}

void showDecision(QVBoxLayout *layout, const AccessDecision &decision)
{
    layouts::clear(layout);
    auto *banner = new Banner;
    layout->addWidget(banner);
    banner->showMessage(decision.isAllowed ? Tone::Success : Tone::Warning, decisionSentence(decision));
    for (const AccessPath &path : decision.paths) {
        layout->addWidget(createEntry(
            {.text = pathLabel(path), .subtitle = lastDayLabel(path), .icon = scopeIcon(path.via.kind)}));
    }
}

} // namespace

void AccessDialogs::showOutlet(OutletId id, const QString &name) const
{
    auto *model = new OutletAccessModel(m_session, id);
    auto *dialog = new RowsDialog(m_parent, tr("Who has access to %1").arg(name), model,
                                  tr("Nobody has access on this day"));
    dialog->setObjectName("outletAccess");
    dialog->filterBar().addDate("asOf", tr("Today"), tr("On %1"));
    const QString rule = m_session.isOwner()
                             ? tr("Dates are those of the outlet's site. A past day shows how it ended.")
                             : tr("Only the people whom you manage are listed.");
    dialog->setIntroduction(rule);
    QObject::connect(model, &RowsModel::loaded, dialog, [=] {
        // The server counts everyone with access, whatever the search.
        if (!model->query().search.isEmpty())
            return dialog->setIntroduction(rule);
        const QJsonValue access = model->meta().value("access");
        const QDate day = QDate::fromString(access["asOf"].toString(), Qt::ISODate);
        dialog->setIntroduction(tr("%Ln member(s) on %1. %2", nullptr, access["memberTotal"].toInt())
                                    .arg(formats::date(day), rule));
    });
    dialog->open();
}

void AccessDialogs::showMember(MembershipId id, const QString &name) const
{
    auto *model = new ReachedOutletsModel(m_session, id);
    const bool isUser = id == m_session.context().membershipId;
    const bool mayAskWho = m_session.managesTeam();
    const auto showWho = [&session = m_session, model](int row) {
        const ReachedOutlet &outlet = model->at(row);
        AccessDialogs(session, qobject_cast<QWidget *>(model->parent())).showOutlet(outlet.id, outlet.name);
    };
    auto *dialog =
        new RowsDialog(m_parent, isUser ? tr("Your outlets") : tr("Outlets that %1 reaches").arg(name), model,
                       tr("No outlets"), mayAskWho ? tr("See who has access") : QString(),
                       mayAskWho ? std::function<void(int)>(showWho) : nullptr);
    dialog->setObjectName("memberAccess");
    dialog->open();
}

void AccessDialogs::checkPermission(MembershipId id, const QString &name) const
{
    ApiClient &client = m_session.client();
    auto *dialog = new FormDialog(m_parent, tr("What %1 may do").arg(name), {});
    dialog->setObjectName("permissionCheck");
    dialog->setIntroduction(tr("Choose an outlet and a permission to see the decision and its reason."));

    Form &form = dialog->form();
    Picker *outlet = form.add("outletId", tr("Outlet"), new Picker([&client](const QString &search) {
                                  return AccessApi(client).managedOutlets(search).map(outletChoices);
                              }));
    outlet->setPlaceholderText(tr("Search outlets"));
    Picker *permission =
        form.add("permissionCode", tr("Permission"), new Picker([&client](const QString &search) {
                     return RolesApi(client).permissions().map([search](const auto &all) {
                         return matchingChoices(permissionChoices(all), search);
                     });
                 }));
    const QString teamManage = QString::fromLatin1(permissions::TeamManage);
    permission->setChoice({teamManage, permissionLabel(teamManage, {})});

    QVBoxLayout *answer = layouts::column({}, 10);
    const auto isAsked = [=] { return !outlet->value().isEmpty() && !permission->value().isEmpty(); };
    auto *decision = new Loader<AccessDecision>(
        dialog,
        [=, &client] {
            return isAsked() ? AccessApi(client).decide(id, permission->value(),
                                                        OutletId::fromString(outlet->value()))
                             : Pending<AccessDecision>().reply();
        },
        [answer](const AccessDecision &value) { showDecision(answer, value); });
    decision->follow(m_session, AccessTopics);

    auto *view = new StateView(layouts::widgetOf(answer), decision);
    view->setCompact();
    form.addWidget(view);
    view->hide();
    QObject::connect(&form, &Form::edited, dialog, [=] {
        view->setVisible(isAsked());
        decision->restart();
    });
    dialog->open();
}

} // namespace orgdesk
