#include "api/contract/problems/ProblemCode.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/TestServer.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace orgdesk::test {
namespace {

struct CatalogueEntry
{
    QString context;
    QString source;
    QStringList forms;
    bool isPlural = false;
    bool isFinished = true;

    QString name() const { return context + ": " + source; }
    bool isTranslated() const
    {
        return isFinished && forms.size() == (isPlural ? 2 : 1) && !forms.contains(QString());
    }
};

QList<CatalogueEntry> readCatalogue(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        abandonTest(path + ": " + file.errorString());

    QList<CatalogueEntry> entries;
    QString context;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == "name") {
            context = xml.readElementText();
        } else if (element == "message") {
            entries.append(CatalogueEntry());
            entries.last().context = context;
            entries.last().isPlural = xml.attributes().hasAttribute(QStringLiteral("numerus"));
        } else if (element == "source") {
            entries.last().source = xml.readElementText();
        } else if (element == "translation") {
            entries.last().isFinished = !xml.attributes().hasAttribute(QStringLiteral("type"));
            if (!entries.last().isPlural)
                entries.last().forms.append(xml.readElementText().trimmed());
        } else if (element == "numerusform") {
            entries.last().forms.append(xml.readElementText().trimmed());
        }
    }
    if (xml.hasError() || entries.isEmpty())
        abandonTest(path + " holds no messages that can be read. " + xml.errorString());
    return entries;
}

QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?([0-9]+|n)");
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

QString catalogueName(const QString &language)
{
    return "orgdesk_" + language + ".ts";
}

} // namespace

// Reads copies of the translation files that were just brought up to date with the source.
class TranslationsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_warnings;
    const QStringList m_languages{"en", "es", "pt_BR"};

    QList<CatalogueEntry> catalogue(const QString &language) const
    {
        return readCatalogue(m_folder.filePath(catalogueName(language)));
    }

    QStringList untranslated(const QString &language) const
    {
        QStringList found;
        for (const CatalogueEntry &entry : catalogue(language)) {
            if (!entry.isTranslated())
                found.append(entry.name());
        }
        return found;
    }

    QStringList codesWithoutMessage(const QString &language) const
    {
        QStringList translated;
        for (const CatalogueEntry &entry : catalogue(language)) {
            if (entry.context == "Problem" && entry.isTranslated() && entry.forms.first() != entry.source)
                translated.append(entry.source);
        }
        QStringList found;
        for (const ProblemCode *problem : ProblemCode::all()) {
            if (problem->message().isEmpty() || !translated.contains(problem->message()))
                found.append(problem->code());
        }
        return found;
    }

private slots:
    void initTestCase()
    {
        for (const QString &language : m_languages) {
            const QString name = catalogueName(language);
            QVERIFY(QFile::copy(sourcePath("translations/" + name), m_folder.filePath(name)));
        }
        const CommandResult result =
            runProgram(sourcePath("tools/translations"), QStringList{m_folder.path()});
        QVERIFY2(result.exitCode == 0, qPrintable(result.errors));
        m_warnings = result.errors;
    }

    // Such a string is filed under one name and looked up under another, so its translation never shows.
    void noStringIsInAClassThatCannotTranslate()
    {
        QVERIFY2(!m_warnings.contains("Q_OBJECT") && !m_warnings.contains("context"), qPrintable(m_warnings));
    }

    void everyStringIsInSpanish() { QCOMPARE(untranslated("es").join(" | "), QString()); }

    void everyStringIsInPortuguese() { QCOMPARE(untranslated("pt_BR").join(" | "), QString()); }

    void everyEnglishPluralHasItsForms()
    {
        QCOMPARE(untranslated("en").join(" | "), QString());
        for (const CatalogueEntry &entry : catalogue("en")) {
            const QString forms = entry.forms.join(" ");
            QVERIFY2(!forms.contains("(s)") && !forms.contains("(ies)"), qPrintable(entry.name()));
        }
    }

    void translationsKeepTheirPlaceholders()
    {
        QStringList found;
        for (const QString &language : m_languages) {
            for (const CatalogueEntry &entry : catalogue(language)) {
                for (const QString &form : entry.forms) {
                    if (!form.isEmpty() && placeholdersOf(form) != placeholdersOf(entry.source))
                        found.append(language + ", " + entry.name());
                }
            }
        }
        QCOMPARE(found.join(" | "), QString());
    }

    void everyProblemCodeHasAMessageInEveryLanguage()
    {
        QVERIFY(!ProblemCode::all().isEmpty());
        QCOMPARE(codesWithoutMessage("es").join(" | "), QString());
        QCOMPARE(codesWithoutMessage("pt_BR").join(" | "), QString());
    }
};
ORGDESK_TEST(TranslationsTest)

} // namespace orgdesk::test

#include "TranslationsTest.moc"
