#include "tests/support/Fixtures.h"
#include "tests/support/Receiver.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace orgdesk::test {

class IntegrationsTest : public QObject
{
    Q_OBJECT

    // Submits the form, confirms the password that it then asks for, and copies the secret.
    static QString secretAfterSubmitting(QWidget *window, QWidget *form)
    {
        click(form, "submit");
        QWidget *prompt = dialog(window, "elevation");
        type(prompt, "password", Password);
        submit(prompt);
        QWidget *shown = dialog(window, "secretDialog");
        screenshot(shown, "secret");
        click(shown, "copySecret");
        click(shown, "cancel");
        return QGuiApplication::clipboard()->text();
    }

private slots:
    void anOwnerAddsAKeyThatWorksAndRevokesIt()
    {
        TestApp app;
        OrganizationWindow *window = app.open(newOwner(), PageId::Settings);
        window->go({.page = PageId::Settings, .id = "apiKeys"});
        click(window, "addApiKey");
        QWidget *form = dialog(window);
        type(form, "name", "<b>Till</b>");
        click(form, "identity.team.manage");
        screenshot(form, "api-key-form");
        const QJsonObject key{{"apiKey", secretAfterSubmitting(window, form)}};

        Caller service;
        service.accessToken = service.post("/api-key-tokens", key).expect(201).text("accessToken");
        QCOMPARE(service.get("/auth/forward").headers["x-permissions"], "identity.team.manage");

        selectRow(window, "<b>Till</b>");
        screenshot(window, "api-keys");
        click(window, "revokeApiKey");
        submit(dialog(window));
        waitForText(window, "No API keys");
        QCOMPARE(service.post("/api-key-tokens", key).status, 401);
    }

    void anOwnerAddsAWebhookAndFollowsItsDeliveries()
    {
        TestServer server({"--allow-private-webhooks"});
        Receiver receiver;
        receiver.answerWith(503);
        const Caller owner = newOwner(server);
        TestApp app;
        OrganizationWindow *window = app.open(owner, PageId::Settings);
        window->go({.page = PageId::Settings, .id = "webhooks"});
        click(window, "addWebhook");
        QWidget *form = dialog(window);
        type(form, "url", receiver.url());
        click(form, "organization.outlet");
        screenshot(form, "webhook-form");
        QVERIFY(secretAfterSubmitting(window, form).startsWith("whsec_"));

        selectRow(window, "Outlets");
        screenshot(window, "webhooks");
        click(window, "showDeliveries");
        QWidget *log = dialog(window, "deliveries");
        addOutlet(owner);
        selectRow(log, "answered 503");
        screenshot(log, "webhook-deliveries");
        receiver.answerWith(200);
        click(log, "redeliver");
        waitForRow(log, "Delivered");
        QCOMPARE(rows(log).size(), 1);
    }
};
ORGDESK_TEST(IntegrationsTest)

} // namespace orgdesk::test

#include "IntegrationsTest.moc"
