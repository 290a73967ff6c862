#include "api/server/plumbing/postgres/Json.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace orgdesk::test {

class WordingTest : public QObject
{
    Q_OBJECT

    // Each message's parts, with nothing left of them but their blanks.
    static QStringList outline(const QString &language)
    {
        QFile file(sourcePath("api/server/messaging/copy/" + language + ".json"));
        if (!file.open(QIODevice::ReadOnly))
            abandonTest("no wording for " + language);
        QString json = QString::fromUtf8(server::Json(server::Json(file.readAll()).toObject()).bytes());
        QStringList parts;
        for (const auto &part : QRegularExpression(R"("\w+":|\{\w+\}|",")").globalMatch(json))
            parts.append(part.captured());
        return parts;
    }

private slots:
    void everyLanguageHasEveryMessageWithTheSameBlanks()
    {
        QVERIFY(outline("en").contains("{link}"));
        QCOMPARE(outline("es"), outline("en"));
        QCOMPARE(outline("pt"), outline("en"));
    }
};
ORGDESK_TEST(WordingTest)

} // namespace orgdesk::test

#include "WordingTest.moc"
