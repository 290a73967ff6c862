#include "ui/integrations/ApiKeysPage.h"

#include "api/client/integrations/IntegrationsApi.h"
#include "api/client/team/RolesApi.h"
#include "models/integrations/IntegrationModels.h"
#include "models/session/TenantSession.h"
#include "models/team/TeamLabels.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/forms/FormDialog.h"
#include "ui/widgets/forms/SecretDialog.h"
#include "ui/widgets/pages/DetailPane.h"

namespace orgdesk {

ApiKeysPage::ApiKeysPage(TenantSession &session)
    : ListPage(tr("API keys")), m_session(session), m_model(new ApiKeysModel(session, this))
{
    setSubtitle(tr("A key lets one of your other services, such as a till, act in this organization."));
    setModel(m_model);
    setPrimaryCommand(
        {.name = "addApiKey", .text = tr("Add key"), .icon = Icon::Add, .run = [this] { addKey(); }});
    addSingleRowCommand({.name = "revokeApiKey", .text = tr("Revoke…"), .icon = Icon::Remove, .run = [this] {
                             revoke(m_model->at(selectedRows()).first());
                         }});
    setDetail([this](DetailPane &pane, const QModelIndex &index) {
        pane.setHeader(m_model->at(index.row()).name, tr("API key"), Icon::Key);
        for (int column = 1; column < m_model->columnCount(); ++column)
            pane.addFact(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
                         index.siblingAtColumn(column).data().toString());
    });
    setEmptyNotice({Icon::Key, tr("No API keys"),
                    tr("Add one for each service, so that you can revoke them apart."), tr("Add key"),
                    [this] { addKey(); }});
}

void ApiKeysPage::addKey()
{
    auto *dialog = new FormDialog(this, tr("Add an API key"), tr("Add key"));
    Form &form = dialog->form();
    form.addText("name", tr("Name"));
    form.setHint("name", tr("The service that will use it."));
    form.require({"name"});

    const auto offered = std::make_shared<QStringList>();
    RolesApi(m_session.client())
        .permissions()
        .then(
            dialog,
            [&form, offered](const QList<RolePermission> &permissions) {
                form.addWidget(
                    new Label(tr("What it may do, throughout the organization"), Label::Kind::Strong));
                for (const RolePermission &permission : permissions) {
                    if (permission.isDelegable) {
                        form.addCheck(permission.code, permissionLabel(permission.code, permission.name));
                        offered->append(permission.code);
                    }
                }
            },
            [&form](const Failure &failure) { form.showFailure(failure); });

    dialog->onSubmit([this, dialog, &form, offered] {
        QStringList chosen = *offered;
        chosen.removeIf([&](const QString &code) { return form.value(code) != "true"; });
        dialog->submit(IntegrationsApi(m_session.client()).createApiKey(form.value("name"), chosen),
                       [this](const ApiKey &created) {
                           showSecretOnce(this, tr("The key for %1").arg(created.name),
                                          tr("Give it to that service, and keep it as you would a password."),
                                          created.secret);
                       });
    });
    dialog->open();
}

void ApiKeysPage::revoke(const ApiKey &apiKey)
{
    confirm(this,
            {tr("Revoke the key for %1?").arg(apiKey.name),
             tr("Whatever uses it loses access at once. This cannot be undone."), tr("Revoke key")},
            [this, id = apiKey.id] { return IntegrationsApi(m_session.client()).revokeApiKey(id); });
}

} // namespace orgdesk

#include "moc_ApiKeysPage.cpp"
