#include "models/session/OfflineCache.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

namespace orgdesk::test {

class OfflineCacheTest : public QObject
{
    Q_OBJECT

    static ApiResponse answerOf(int size) { return {.body = "{\"data\":\"" + QByteArray(size, 'x') + "\"}"}; }

private slots:
    void onlyItsUserCanReadIt()
    {
        const QTemporaryDir home;
        OfflineCache(home.filePath("server"), "one").store("/a", answerOf(1));
        QVERIFY(OfflineCache(home.filePath("server"), "one").find("/a"));
        for (const QString &path : {home.filePath("server"), home.filePath("server/one.sqlite")})
            QVERIFY(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void theOldestAnswersGoWhenItIsFull()
    {
        const QTemporaryDir home;
        OfflineCache cache(home.path(), "one", 100'000);
        for (int number = 0; number < 200; ++number)
            cache.store(QByteArray::number(number), answerOf(10'000));
        QVERIFY(cache.find("199"));
        QVERIFY(!cache.find("150"));
        QVERIFY(QFile(home.filePath("one.sqlite")).size() < 200'000);
    }

    void aDamagedFileIsReplaced()
    {
        const QTemporaryDir home;
        QFile file(home.filePath("one.sqlite"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(QByteArray(5000, '?'));
        file.close();
        OfflineCache cache(home.path(), "one");
        cache.store("/a", answerOf(1));
        QVERIFY(cache.find("/a"));
    }

    void answersInAnotherFormatAreDiscarded()
    {
        const QTemporaryDir home;
        OfflineCache(home.path(), "one").store("/a", answerOf(1));
        {
            QSqlDatabase file = QSqlDatabase::addDatabase("QSQLITE", "older");
            file.setDatabaseName(home.filePath("one.sqlite"));
            QVERIFY(file.open());
            QVERIFY(QSqlQuery(file).exec("UPDATE written_by SET version = '0.0.1'"));
        }
        QSqlDatabase::removeDatabase("older");
        QVERIFY(!OfflineCache(home.path(), "one").find("/a"));
    }
};

ORGDESK_TEST(OfflineCacheTest)

} // namespace orgdesk::test

#include "OfflineCacheTest.moc"
