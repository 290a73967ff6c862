#include "api/server/integrations/events/Destination.h"
#include "tests/support/TestRegistry.h"

#include <QHostAddress>
#include <QTest>
#include <QUrl>

namespace orgdesk::test {

class DestinationTest : public QObject
{
    Q_OBJECT

private slots:
    // Only the check is called: nothing here opens a connection.
    void onlyTheOpenInternetIsPublic()
    {
        for (const char *text : {"127.0.0.1",
                                 "127.255.0.9",
                                 "0.0.0.0",
                                 "10.1.2.3",
                                 "172.16.0.1",
                                 "172.31.255.255",
                                 "192.168.1.1",
                                 "169.254.1.1",
                                 "100.64.0.1",
                                 "198.18.0.1",
                                 "224.0.0.1",
                                 "255.255.255.255",
                                 "::",
                                 "::1",
                                 "fe80::1",
                                 "fd00::1",
                                 "ff02::1",
                                 "::ffff:127.0.0.1",
                                 "::ffff:10.0.0.1",
                                 "64:ff9b::a00:1",
                                 "2002:a00:1::",
                                 "2001::1",
                                 ""})
            QVERIFY2(!server::isPublicAddress(QHostAddress(QString::fromLatin1(text))), text);
        for (const char *text :
             {"11.0.0.1", "172.15.255.255", "172.32.0.1", "100.128.0.1", "223.255.255.254", "2600::1"})
            QVERIFY2(server::isPublicAddress(QHostAddress(QString::fromLatin1(text))), text);
    }

    void anAddressIsRefusedHoweverItIsWritten()
    {
        const auto isAcceptable = [](const char *text, bool allowsPrivate) {
            return server::isAcceptableDestination(QUrl(QString::fromLatin1(text)), allowsPrivate);
        };
        for (const char *text :
             {"https://localhost/", "https://a.localhost/", "https://127.1/", "https://2130706433/",
              "https://0x7f000001/", "https://[::1]/", "https://intranet/", "http://hooks.example.com/",
              "https://me:secret@hooks.example.com/", "file:///etc/hosts", "smtp://a.example.com",
              "https://"})
            QVERIFY2(!isAcceptable(text, false), text);
        QVERIFY(isAcceptable("https://hooks.example.com:8443/a?b=c", false));
        QVERIFY(isAcceptable("http://127.0.0.1:9000/", true));
        QVERIFY(!isAcceptable("file:///etc/hosts", true));
    }
};
ORGDESK_TEST(DestinationTest)

} // namespace orgdesk::test

#include "DestinationTest.moc"
