// Every link of the README, the changelog and the manual leads somewhere.
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace orgdesk::test {

class DocumentLinksTest : public QObject
{
    Q_OBJECT

    static QString textOf(const QString &path)
    {
        QFile file(path);
        if (!file.open(QFile::ReadOnly))
            abandonTest(file.errorString());
        return QString::fromUtf8(file.readAll());
    }

    static QStringList anchorsOf(const QString &page)
    {
        static const QRegularExpression heading("^#+ (.+)$", QRegularExpression::MultilineOption);
        static const QRegularExpression dropped(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
        const QString text = textOf(page);
        QStringList anchors;
        for (const QRegularExpressionMatch &found : heading.globalMatch(text))
            anchors.append(found.captured(1).toLower().remove(dropped).replace(u' ', u'-'));
        return anchors;
    }

private slots:
    void everyLinkLeadsToAFileAndAHeading()
    {
        static const QRegularExpression link(R"(\]\((?!https://)([^)#]*)#?([^)]*)\))");
        QStringList pages{sourcePath("README.md"), sourcePath("CHANGELOG.md")};
        for (QDirIterator files(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            pages.append(files.next());

        QStringList broken;
        QSet<QString> reached;
        for (const QString &page : std::as_const(pages)) {
            const QString text = textOf(page).remove(QRegularExpression(R"(```[\s\S]*?```)"));
            for (const QRegularExpressionMatch &found : link.globalMatch(text)) {
                const QString target =
                    found.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(found.captured(1));
                reached.insert(QFileInfo(target).canonicalFilePath());
                if (!QFile::exists(target)
                    || (!found.captured(2).isEmpty() && !anchorsOf(target).contains(found.captured(2))))
                    broken.append(page + ": " + found.captured());
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
        for (const QString &page : pages.sliced(1))
            QVERIFY2(reached.contains(QFileInfo(page).canonicalFilePath()),
                     qPrintable("Nothing links to " + page));
    }
};
ORGDESK_TEST(DocumentLinksTest)

} // namespace orgdesk::test

#include "DocumentLinksTest.moc"
