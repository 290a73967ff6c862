#include "ui/widgets/forms/DateField.h"
#include "models/rows/Formats.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"
#include "ui/widgets/forms/FormDialog.h"

#include <QMenu>
#include <QTest>

namespace orgdesk::test {

class DateFieldTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::English); }

    void whatIsTypedIsReadInTheLocaleOrRefused_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("date");
        const QList<QStringList> cases{{"en_US", "12/31/2026", "2026-12-31"},
                                       {"en_US", "3/4/27", "2027-03-04"},
                                       {"en_US", "2026-12-31", "2026-12-31"},
                                       {"en_US", "31 december 2026", "2026-12-31"},
                                       {"en_US", "31/12/2026", ""},
                                       {"en_US", "2/30/2027", ""},
                                       {"en_US", "12/31", ""},
                                       {"en_US", "12/31/202", ""},
                                       {"en_US", "Ju 4, 2027", ""},
                                       {"en_US", "Dec 31, 26", "2026-12-31"},
                                       {"en_US", "soon", ""},
                                       {"en_US", "", ""},
                                       {"en_GB", "3/4/2027", "2027-04-03"},
                                       {"es_EC", "31/12/2026", "2026-12-31"},
                                       {"es_EC", "12/31/2026", ""},
                                       {"es_EC", "5 de enero de 2027", "2027-01-05"},
                                       {"pt_BR", "03.04.2027", "2027-04-03"},
                                       {"pt_BR", "1 marco 2027", "2027-03-01"}};
        for (const QStringList &each : cases)
            QTest::newRow(qPrintable(each[0] + u' ' + each[1])) << each[0] << each[1] << each[2];
    }

    void whatIsTypedIsReadInTheLocaleOrRefused()
    {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(QString, date);
        QLocale::setDefault(QLocale(locale));
        Form form;
        form.addDate("day", "Day", QDate(2025, 6, 15));
        form.show();
        type(&form, "day", typed);
        QCOMPARE(form.value("day"), date);
        QCOMPARE(form.validate(), !date.isEmpty());
        QCOMPARE(visibleWidget(&form, "dayError") != nullptr, date.isEmpty());
    }

    void whatTheAppWritesItReadsInAnyLocale()
    {
        for (const char *locale : {"en_US", "en_CA", "es_EC", "es_MX", "pt_BR", "pt_PT", "de_DE", "fr_FR",
                                   "ja_JP", "ar_EG", "ru_RU"}) {
            QLocale::setDefault(QLocale(QString::fromLatin1(locale)));
            for (int month = 1; month <= 12; ++month) {
                const QDate day(2027, month, 5);
                QCOMPARE(formats::readDate(formats::date(day)), day);
                QCOMPARE(formats::readDate(formats::dateInFigures(day)), day);
            }
        }
    }

    void aDayOutOfRangeIsRefusedAndTheCalendarHasABorder()
    {
        const TestApp app;
        FormDialog dialog(nullptr, "Last day", "Save");
        DateField *field = dialog.form().addDate("day", "Day", QDate(2027, 6, 15));
        field->setRange(QDate(2027, 6, 10), QDate(2027, 6, 20));
        dialog.show();
        const QMap<QString, QString> refusals{{"6/9/2027", "Jun 10, 2027 or later"},
                                              {"6/21/2027", "Jun 20, 2027 or earlier"}};
        for (const auto &[typed, refusal] : refusals.asKeyValueRange()) {
            type(&dialog, "day", typed);
            click(&dialog, "submit");
            waitForText(&dialog, refusal);
        }
        screenshot(&dialog, "date-refused");

        QTest::keyClick(field, Qt::Key_Down);
        auto *menu = find<QMenu>(&dialog, "calendarMenu");
        const QImage picture = menu->grab().toImage();
        QVERIFY(picture.pixel(0, picture.height() / 2) != picture.pixel(3, picture.height() / 2));
        screenshot(menu, "date-calendar");
        QTest::keyClick(menu->focusWidget(), Qt::Key_Right);
        QTest::keyClick(menu->focusWidget(), Qt::Key_Return);
        QCOMPARE(dialog.form().value("day"), "2027-06-11");
        QVERIFY(!menu->isVisible());
    }
};

ORGDESK_TEST(DateFieldTest)

} // namespace orgdesk::test

#include "DateFieldTest.moc"
