#include "api/server/messaging/address/Identifier.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace orgdesk::test {

class IdentifierTest : public QObject
{
    Q_OBJECT

private slots:
    void normalizesOrRefuses_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("country");
        QTest::addColumn<QString>("stored");
        const auto row = [](const char *name, const QString &typed, const QString &stored,
                            const QString &country = {}) {
            QTest::newRow(name) << typed << country << stored;
        };
        row("case and spaces", "  Ana@X.test ", "ana@x.test");
        row("plus", "a+1@x.test", "a+1@x.test");
        row("apostrophe", "o'neil@x.test", "o'neil@x.test");
        row("accented domain", "a@MÜLLER.test", "a@xn--mller-kva.test");
        row("its ASCII form", "a@xn--mller-kva.test", "a@xn--mller-kva.test");
        row("two at signs", "a@b@x.test", "");
        row("two addresses", "a@x.test, b@x.test", "");
        row("line break", "a\r\nBcc: b@x.test", "");
        row("no dot", "ana@gmail", "");
        row("double dot", "a..b@x.test", "");
        row("long local part", QString(65, u'a') + "@x.test", "");
        row("punctuation", "+57 (300) 123-4567", "+573001234567");
        row("direction marks", QChar(0x202A) + QString("+57 300 1234567") + QChar(0x202C), "+573001234567");
        row("trunk zero", "+610412345678", "+61412345678");
        row("old Mexican mobile", "+5215512345678", "+525512345678");
        row("national", "300 123 4567", "+573001234567", "CO");
        row("national with its zero", "099 123 4567", "+593991234567", "EC");
        row("foreign in a country", "+61412345678", "+61412345678", "CO");
        row("national with no country", "3001234567", "");
        row("no area code", "555 0123", "", "US");
        row("too short", "+57300", "");
        row("letters", "+1 800 FLOWERS", "");
        row("spreadsheet's exponent", "5.73001E+11", "", "CO");
    }

    void normalizesOrRefuses()
    {
        QFETCH(QString, typed);
        QFETCH(QString, country);
        const auto identifier = server::Identifier::parse(typed, country);
        QTEST(identifier ? identifier->value() : QString(), "stored");
    }

    void masksAllButTheEnds()
    {
        QCOMPARE(server::Identifier::stored("carla@x.test").masked(), "c***@x.test");
        QCOMPARE(server::Identifier::stored("+573001234512").masked(), "+57*******12");
    }
};
ORGDESK_TEST(IdentifierTest)

} // namespace orgdesk::test

#include "IdentifierTest.moc"
