#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/Relay.h"
#include "tests/support/gui/TestApp.h"

#include <QAbstractButton>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QTest>

namespace orgdesk::test {

// The app through real nginx with the configuration that ships, which answers for a server that is down.
class BehindGatewayTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Relay> m_server;
    std::unique_ptr<QProcess> m_nginx;
    QTemporaryDir m_folder;
    quint16 m_port = 0;

private slots:
    void init()
    {
        m_server = std::make_unique<Relay>();
        m_port = freePort();
        QFile shipped(sourcePath("packaging/server/nginx.conf"));
        QFile configuration(m_folder.filePath("nginx.conf"));
        QVERIFY(shipped.open(QFile::ReadOnly) && configuration.open(QFile::WriteOnly));
        QString site = QString::fromUtf8(shipped.readAll());
        site.replace(QRegularExpression(":(847[01]|9000);"),
                     QString(":%1 max_fails=0;").arg(m_server->port()));
        site.replace("443 ssl", "127.0.0.1:" + QString::number(m_port))
            .remove(QRegularExpression("ssl_certificate.*"));
        configuration.write(
            "daemon off; master_process off; pid pid; events {} http { access_log off; "
            "client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; uwsgi_temp_path d; "
            "scgi_temp_path e;\n"
            + site.toUtf8() + '}');
        configuration.close();

        m_nginx = std::make_unique<QProcess>();
        tieToThisProgram(*m_nginx);
        m_nginx->start("/usr/sbin/nginx",
                       {"-p", m_folder.path(), "-e", "stderr", "-c", configuration.fileName()});
        waitFor("nginx", [this] {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, m_port);
            return socket.waitForConnected();
        });
    }

    void cleanup()
    {
        m_nginx->terminate();
        m_nginx->waitForFinished();
    }

    void aStoppedServerLeavesTheWindowOfflineOnItsStoredData()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        {
            TestApp app;
            OrganizationWindow *window = app.open(owner.through(m_port), PageId::Outlets);
            waitForRow(window, "Centro");
            m_server->goAway();
            waitForText(window, "The server is away");
            QVERIFY(!find<QAbstractButton>(window, "addOutlet")->isEnabled());
        }
        TestApp app(TestApp::Restart);
        app.launch({});
        QWidget *window = topLevel("organizationWindow");
        waitForText(window, "The server is away");
        waitForRow(window, "Centro");

        addOutlet(owner, {{"name", "Plaza"}});
        m_server->comeBack();
        waitForRow(window, "Plaza");
        QVERIFY(!visibleWidget(window, "offlineBanner"));
    }

    void aWriteWhoseAnswerIsLostDoesNotReadAsRefused()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Centro"}});
        m_server->loseAnswersTo("PATCH /outlets");
        TestApp app;
        OrganizationWindow *window = app.open(owner.through(m_port), PageId::Outlets);
        selectRow(window, "Centro");
        trigger(window, "rename");
        type(dialog(window), "name", "Plaza");
        click(dialog(window), "submit");
        waitForText(dialog(window), "the change may have been made");
        waitForRow(window, "Plaza");
    }
};

ORGDESK_TEST(BehindGatewayTest)

} // namespace orgdesk::test

#include "BehindGatewayTest.moc"
