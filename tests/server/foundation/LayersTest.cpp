// Includes point one way: between the layers, and between the folders inside each.
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace orgdesk::test {

class LayersTest : public QObject
{
    Q_OBJECT

    struct Include
    {
        QString file;
        QString header;
        bool isOurs = true;
    };

    static QString contentOf(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            abandonTest(file.errorString());
        return QString::fromUtf8(file.readAll());
    }

    static QList<Include> includesBelow(const QString &folder)
    {
        static const QRegularExpression include("^#include [\"<](.+)([\">])",
                                                QRegularExpression::MultilineOption);
        const QDir root(sourcePath("."));
        QList<Include> found;
        for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString source = contentOf(files.next());
            for (const QRegularExpressionMatch &match : include.globalMatch(source)) {
                if (!match.captured(1).contains("moc"))
                    found.append({root.relativeFilePath(files.filePath()), match.captured(1),
                                  match.captured(2) != ">"});
            }
        }
        if (found.isEmpty())
            abandonTest(folder + " holds no source.");
        return found;
    }

    // Each include of a project header below the folder, as "file → header", unless it starts with an allowed
    // path.
    static QStringList includesOutside(const QString &folder, const QStringList &allowed,
                                       const QString &forbiddenQt = "^$")
    {
        QStringList found;
        for (const Include &include : includesBelow(folder)) {
            const auto isAllowed = [&](const QString &path) { return include.header.startsWith(path); };
            if (include.isOurs ? std::ranges::none_of(allowed, isAllowed)
                               : include.header.contains(QRegularExpression(forbiddenQt)))
                found.append(include.file + " → " + include.header);
        }
        return found;
    }

    // A path counts up to its section `depth`. Folders that include none of those left are taken away, one by
    // one.
    static QStringList foldersInACycle(const QList<Include> &includes, int depth)
    {
        const auto folderOf = [depth](const QString &path) {
            return path.section(u'/', 0, -2).section(u'/', 0, depth < 0 ? -1 : depth);
        };
        QMap<QString, QStringList> uses;
        for (const Include &include : includes) {
            if (include.isOurs && folderOf(include.file) != folderOf(include.header))
                uses[folderOf(include.file)].append(folderOf(include.header));
        }
        const auto isLeft = [&](const QString &folder) { return uses.contains(folder); };
        for (qsizetype before = 0; before != uses.size();) {
            before = uses.size();
            for (const QString &folder : uses.keys()) {
                if (std::ranges::none_of(uses[folder], isLeft))
                    uses.remove(folder);
            }
        }
        return uses.keys();
    }

private slots:
    void includesPointOneWay()
    {
        const QString widgets = "Widget|QApplication|QDialog|QLabel";
        QCOMPARE(includesOutside("api/contract", {"api/contract/"}, widgets + "|QNetwork|QHost"),
                 QStringList());
        QCOMPARE(includesOutside("api/server", {"api/server/", "api/contract/"}, widgets), QStringList());
        QCOMPARE(includesOutside("api/client", {"api/client/", "api/contract/"}, widgets), QStringList());
        QCOMPARE(includesOutside("models", {"models/", "api/client/", "api/contract/"}, widgets),
                 QStringList());
        QCOMPARE(includesOutside("ui", {"ui/", "models/", "api/client/", "api/contract/"}), QStringList());
        QCOMPARE(includesOutside("app", {"app/", "ui/", "models/", "api/client/", "api/contract/"}),
                 QStringList());
    }

    void plumbingIncludesNoFeature()
    {
        const QStringList plumbing{
            "api/server/plumbing/", "models/rows/", "models/session/", "ui/shell/", "ui/theme/",
            "ui/widgets/"};
        for (const QString &folder : plumbing)
            QCOMPARE(includesOutside(folder, plumbing + QStringList{"api/client/", "api/contract/"}),
                     QStringList());
    }

    void noFoldersIncludeEachOther()
    {
        QList<Include> includes;
        for (const QString &layer : QStringList{"api", "models", "ui", "app"})
            includes += includesBelow(layer);
        // Folders as they are, and then each room with all that is below it.
        for (const int depth : {-2, 2, 1})
            QCOMPARE(foldersInACycle(includes, depth), QStringList());
    }

    void everyModulesSqlIsInTheList()
    {
        const QStringList listed = contentOf(sourcePath("api/server/db/modules.txt")).split(u'\n');
        const QDir server(sourcePath("api/server"));
        int count = 0;
        for (QDirIterator folders(server.path(), {"sql"}, QDir::Dirs, QDirIterator::Subdirectories);
             folders.hasNext(); ++count) {
            const QString module = server.relativeFilePath(folders.nextFileInfo().path());
            QVERIFY2(listed.contains(module), qPrintable(module));
        }
        QVERIFY(count > 10);
    }

    void policiesAndGrantsAreOnlyInAccessFiles()
    {
        static const QRegularExpression access("^(GRANT|CALL|CREATE POLICY|ALTER POLICY)",
                                               QRegularExpression::MultilineOption);
        for (QDirIterator files(sourcePath("api/server"), {"*.sql"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next(); path.contains("/sql/"))
                QVERIFY2(contentOf(path).contains(access) == path.endsWith("/access.sql"), qPrintable(path));
        }
    }

    void theCheckNoticesAnIncludeThatIsNotAllowed() { QVERIFY(!includesOutside("ui", {"ui/"}).isEmpty()); }

    void theCheckNoticesACycle()
    {
        const QList<Include> includes{
            {"ui/a/A.h", "ui/b/inner/B.h"}, {"ui/b/B.h", "ui/c/C.h"}, {"ui/c/C.h", "ui/a/A.h"}};
        QCOMPARE(foldersInACycle(includes, -2), QStringList());
        QCOMPARE(foldersInACycle(includes, 1), QStringList({"ui/a", "ui/b", "ui/c"}));
    }
};
ORGDESK_TEST(LayersTest)

} // namespace orgdesk::test

#include "LayersTest.moc"
