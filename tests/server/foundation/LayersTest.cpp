#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace orgdesk::test {

class LayersTest : public QObject
{
    Q_OBJECT

    // Each include of a project header below the folder, as "file → header", unless it starts with an allowed
    // path.
    static QStringList includesOutside(const QString &folder, const QStringList &allowed,
                                       const QString &forbiddenQt = "^$")
    {
        static const QRegularExpression include("^#include [\"<](.+)([\">])",
                                                QRegularExpression::MultilineOption);
        QStringList found;
        for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (!file.open(QIODevice::ReadOnly))
                abandonTest(file.errorString());
            const QString source = QString::fromUtf8(file.readAll());
            for (const QRegularExpressionMatch &match : include.globalMatch(source)) {
                const QString header = match.captured(1);
                const bool isAllowed =
                    header.contains("moc") || std::ranges::any_of(allowed, [&](const QString &path) {
                        return header.startsWith(path);
                    });
                if (match.captured(2) == ">" ? header.contains(QRegularExpression(forbiddenQt)) : !isAllowed)
                    found.append(files.fileName() + " → " + header);
            }
        }
        return found;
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

    void theCheckNoticesAnIncludeThatIsNotAllowed() { QVERIFY(!includesOutside("ui", {"ui/"}).isEmpty()); }
};
ORGDESK_TEST(LayersTest)

} // namespace orgdesk::test

#include "LayersTest.moc"
