#include "models/start/ServerAddress.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace orgdesk::test {

class ServerAddressTest : public QObject
{
    Q_OBJECT

    static QString urlOf(const QString &typed) { return ServerAddress::parse(typed).url.toString(); }

private slots:
    void anAddressIsHttpsUnlessItIsThisComputer()
    {
        QCOMPARE(urlOf(" Orgdesk.Example.test/ "), "https://orgdesk.example.test");
        QCOMPARE(urlOf("https://orgdesk.example.test:443/desk/"), "https://orgdesk.example.test/desk");
        QCOMPARE(urlOf("localhost:8470"), "http://localhost:8470");
        QCOMPARE(urlOf("http://[::1]:8470"), "http://[::1]:8470");
    }

    void otherAddressesAreRefusedWithAReason()
    {
        for (const QString &typed :
             QStringList{"http://orgdesk.example.test", "http://localhost.example.test",
                         "http://127.0.0.1@example.test", "ftp://example.test", "two words", ""}) {
            QCOMPARE(urlOf(typed), QString());
            QVERIFY(!ServerAddress::parse(typed).refusal.isEmpty());
        }
    }

    void aLinkIsFoundInItsMessageAndInEitherForm()
    {
        const QString token = QString(41, u'a') + "-_";
        for (const QString &pasted :
             {"Join us: <https://desk.example.test/join#token=" + token + ">.",
              "orgdesk://join?server=https%3A%2F%2Fdesk.example.test#token=" + token}) {
            QCOMPARE(JoinLink::parse(pasted).server, QUrl("https://desk.example.test"));
            QCOMPARE(JoinLink::parse(pasted).token, token);
        }
        QVERIFY(JoinLink::parse("https://desk.example.test/join#token=abc").refusal.contains("missing"));
        QVERIFY(JoinLink::parse("http://desk.example.test/join#token=" + token).refusal.contains("https"));
    }
};

ORGDESK_TEST(ServerAddressTest)

} // namespace orgdesk::test

#include "ServerAddressTest.moc"
