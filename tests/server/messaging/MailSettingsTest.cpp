#include "tests/support/Fixtures.h"
#include "tests/support/TestProvider.h"

#include <QTest>

namespace orgdesk::test {

class MailSettingsTest : public QObject
{
    Q_OBJECT

    static constexpr char Path[] = "/platform-admin/mail-settings";

    QJsonObject settings(const QJsonObject &changes = {}) const
    {
        QJsonObject json{{"host", "127.0.0.1"},
                         {"port", m_smtp->port()},
                         {"security", "none"},
                         {"username", TestProvider::Username},
                         {"password", TestProvider::Secret},
                         {"fromAddress", "team@example.test"}};
        for (const QString &name : changes.keys())
            json[name] = changes[name];
        return json;
    }

    HttpReply test(const QJsonValue &settings)
    {
        return m_staff->post(QString(Path) + "/tests",
                             {{"recipient", "ops@example.test"}, {"settings", settings}});
    }

    std::unique_ptr<TestProvider> m_smtp;
    std::optional<Caller> m_staff;

private slots:
    void initTestCase()
    {
        m_smtp = std::make_unique<TestProvider>("none");
        m_staff = newOwner(TestServer::shared(), "unlimited");
    }

    void init() { elevate(*m_staff); }
    void cleanup() { m_staff->remove(Path).expect(200); }

    void savedSettingsTakeEffectWithoutARestart()
    {
        QCOMPARE(Caller().get("/server").data().value("emailDelivery").toBool(true), false);
        m_staff->call("PUT", Path, settings({{"publicUrl", "https://team.example.test/"}})).expect(200);
        QVERIFY(Caller().get("/server").data().value("emailDelivery").toBool());

        const QString address = newEmail();
        invite(*m_staff, address).expect(201);
        QVERIFY(m_smtp->deliveredTo(address).value("text").toString().contains(
            "https://team.example.test/join#token="));
    }

    void aTestSaysWhatWentWrongAndSavesNothing()
    {
        QCOMPARE(test(settings({{"password", "not-the-password"}})).text("failureClass"),
                 "provider_credentials");
        QVERIFY(test(settings()).data().value("sent").toBool());
        m_smtp->deliveredTo("ops@example.test");
        QVERIFY(m_staff->get(Path).data().value("settings").isNull());
    }

    void theSavedPasswordGoesOnlyToTheServerItWasEnteredFor()
    {
        m_staff->call("PUT", Path, settings()).expect(200);
        QVERIFY(test(settings({{"password", QJsonValue()}})).data().value("sent").toBool());
        const TestProvider other("none");
        QCOMPARE(test(settings({{"password", QJsonValue()}, {"port", other.port()}})).status, 400);
    }

    void aFaultIsNamedByItsField()
    {
        const QJsonObject faults{{"host", "smtp://127.0.0.1:25"},
                                 {"port", 0},
                                 {"security", "ssl"},
                                 {"fromAddress", "Team"},
                                 {"publicUrl", "team.example.test"}};
        for (const QString &field : faults.keys())
            QCOMPARE(m_staff->call("PUT", Path, settings({{field, faults[field]}}))
                         .json()
                         .value("errors")[0]["field"]
                         .toString(),
                     field);
    }

    void optionsWinOverTheApp()
    {
        TestServer replica(TestServer::shared().replicaFlags() + QStringList{"--no-worker"}
                           + m_smtp->flags());
        const Caller staff = m_staff->through(replica.port());
        QVERIFY(staff.get(Path).data().value("fixed").toBool());
        QCOMPARE(staff.call("PUT", Path, settings()).outcome(), "409 messaging.mail_settings_fixed");
    }
};
ORGDESK_TEST(MailSettingsTest)

} // namespace orgdesk::test

#include "MailSettingsTest.moc"
