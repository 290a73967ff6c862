#include "ui/integrations/WebhooksPage.h"

#include "api/client/integrations/IntegrationsApi.h"
#include "models/integrations/IntegrationModels.h"
#include "models/rows/Formats.h"
#include "models/session/TenantSession.h"
#include "ui/widgets/basics/Banner.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/forms/FormDialog.h"
#include "ui/widgets/forms/SecretDialog.h"
#include "ui/widgets/pages/DetailPane.h"

#include <QLineEdit>

namespace orgdesk {

WebhooksPage::WebhooksPage(TenantSession &session)
    : ListPage(tr("Webhooks")), m_session(session), m_model(new WebhooksModel(session, this))
{
    setSubtitle(tr("A webhook tells one of your other services about each change, as it happens."));
    setModel(m_model);
    setPrimaryCommand({.name = "addWebhook", .text = tr("Add webhook"), .icon = Icon::Add, .run = [this] {
                           addWebhook();
                       }});
    addSingleRowCommand({.name = "showDeliveries",
                         .text = tr("Deliveries"),
                         .icon = Icon::History,
                         .run = [this] { showDeliveries(selected()); },
                         .writes = false});
    addSingleRowCommand({.name = "pauseWebhook",
                         .text = tr("Pause"),
                         .icon = Icon::Suspend,
                         .run = [this] { setPaused(true); },
                         .isAvailable = [this] { return !selected().isPaused; }});
    addSingleRowCommand({.name = "resumeWebhook",
                         .text = tr("Resume"),
                         .icon = Icon::Resume,
                         .run = [this] { setPaused(false); },
                         .isAvailable = [this] { return selected().isPaused; }});
    addSingleRowCommand({.name = "removeWebhook", .text = tr("Remove…"), .icon = Icon::Remove, .run = [this] {
                             remove(selected());
                         }});
    setEmptyNotice({Icon::Webhook, tr("No webhooks"),
                    tr("Add the address of a service that should hear about changes."), tr("Add webhook"),
                    [this] { addWebhook(); }});
    setDetail([this](DetailPane &pane, const QModelIndex &index) {
        const Webhook &webhook = m_model->at(index.row());
        pane.setHeader(webhook.url.host(), tr("Webhook"), Icon::Webhook);
        pane.addFact(tr("Events"), index.siblingAtColumn(1).data().toString());
        pane.addFact(tr("Added"), formats::date(webhook.createdAt));
        pane.addNote(webhook.isPaused ? tr("Its deliveries wait until you resume it.")
                                      : tr("A delivery that fails is tried again for about a day."));
    });
}

Webhook WebhooksPage::selected() const
{
    return m_model->at(selectedRows()).value(0);
}

void WebhooksPage::addWebhook()
{
    auto *dialog = new FormDialog(this, tr("Add a webhook"), tr("Add webhook"));
    Form &form = dialog->form();
    form.addText("url", tr("Address"))->setPlaceholderText("https://");
    form.require({"url"});
    form.addWidget(new Label(tr("Send only these changes"), Label::Kind::Strong));
    for (const Choice &family : WebhooksModel::eventFamilies())
        form.addCheck(family.value, family.text);
    form.addWidget(new Label(tr("With none chosen, every change is sent."), Label::Kind::Small));

    dialog->onSubmit([this, dialog, &form] {
        QStringList eventTypes;
        for (const Choice &family : WebhooksModel::eventFamilies()) {
            if (form.value(family.value) == "true")
                eventTypes += family.value.split(',');
        }
        dialog->submit(IntegrationsApi(m_session.client()).createWebhook(form.value("url"), eventTypes),
                       [this](const Webhook &created) {
                           showSecretOnce(
                               this, tr("The signing secret for %1").arg(created.url.host()),
                               tr("With it, that service can check that a delivery comes from Orgdesk."),
                               created.secret);
                       });
    });
    dialog->open();
}

void WebhooksPage::setPaused(bool isPaused)
{
    IntegrationsApi(m_session.client())
        .setWebhookPaused(selected().id, isPaused)
        .then(
            this, [this] { banner().clear(); },
            [this](const Failure &failure) { banner().showFailure(failure); });
}

void WebhooksPage::remove(const Webhook &webhook)
{
    confirm(this,
            {tr("Remove the webhook to %1?").arg(webhook.url.host()),
             tr("Nothing more is sent there, and its delivery log is deleted."), tr("Remove webhook")},
            [this, id = webhook.id] { return IntegrationsApi(m_session.client()).removeWebhook(id); });
}

void WebhooksPage::showDeliveries(const Webhook &webhook)
{
    auto *dialog = new FormDialog(this, tr("Deliveries to %1").arg(webhook.url.host()), {});
    dialog->setObjectName("deliveries");
    dialog->setContentWidth(880);
    auto *model = new WebhookDeliveriesModel(m_session, webhook.id, dialog);
    auto *log = new ListPage({});
    log->hideHeader();
    log->setMinimumHeight(400);
    log->setModel(model);
    log->setWritable(isWritable());
    log->setEmptyNotice(
        {Icon::Send, tr("Nothing has been sent yet"), tr("Deliveries stay here for 30 days.")});
    dialog->form().addWidget(log);

    const auto sendAgain = [this, dialog, model, log] {
        for (const WebhookDelivery &delivery : model->at(log->selectedRows()))
            IntegrationsApi(m_session.client())
                .redeliver(delivery.id)
                .then(
                    dialog, [] {}, [dialog](const Failure &failure) { dialog->form().showFailure(failure); });
    };
    dialog->addToFooter(new Button(log->addRowCommand(
        {.name = "redeliver", .text = tr("Send again"), .icon = Icon::Send, .run = sendAgain})));
    dialog->open();
}

} // namespace orgdesk

#include "moc_WebhooksPage.cpp"
