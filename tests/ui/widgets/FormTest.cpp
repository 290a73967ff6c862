#include "api/contract/problems/FoundationProblems.h"
#include "models/rows/ReferenceChoices.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"
#include "ui/widgets/basics/Button.h"
#include "ui/widgets/basics/Label.h"
#include "ui/widgets/forms/Confirmation.h"
#include "ui/widgets/forms/Picker.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QTest>

namespace orgdesk::test {

class FormTest : public QObject
{
    Q_OBJECT

private slots:
    void aRefusalKeepsTheDialogOpenAndPlacesEachError()
    {
        const TestApp app;
        QWidget window;
        auto *dialog = new FormDialog(&window, "Add a site", "Add");
        dialog->setIntroduction("A site is where outlets stand.");
        Form &form = dialog->form();
        form.addText("name", "Name");
        form.addText("roles", "Roles");
        form.addPicker("timezone", "Time zone", reference::timeZones("EC"), "America/Guayaquil");
        form.beginRow();
        form.addDate("from", "From", QDate(2026, 3, 5));
        form.addNumber("seats", "Seats", 4, 1, 9);
        form.endRow();
        form.addParagraph("reason", "Reason");
        form.addCheck("isOpen", "Open to the public", true);
        form.require({"name"});
        const Pending<Done> answer;
        int sent = 0;
        dialog->onSubmit([&] {
            ++sent;
            dialog->submit(answer.reply());
        });
        dialog->open();

        click(dialog, "submit");
        QCOMPARE(find<Label>(dialog, "nameError")->text(), "Fill this in.");
        QCOMPARE(sent, 0);
        type(dialog, "name", "  Centro ");
        click(dialog, "submit");
        QVERIFY(!dialog->submitButton().isEnabled());
        QTest::keyClick(dialog, Qt::Key_Escape);

        Failure refusal = Failure::of(problems::ValidationFailed);
        refusal.fieldErrors = {{"roles[0].scope", "Choose a place."}, {"colour", "Not known."}};
        answer.reject(refusal);
        QCOMPARE(find<Label>(dialog, "rolesError")->text(), "Choose a place.");
        waitForText(dialog, "colour: Not known.");
        QCOMPARE(form.value("name"), "Centro");
        QVERIFY(dialog->submitButton().isEnabled());
        screenshot(dialog, "form-refused");
    }

    void aPickerTakesOnlyWhatItOfferedAndEnterDoesNotSubmitFromItsList()
    {
        const TestApp app;
        QWidget window;
        const QPointer dialog = new FormDialog(&window, "Country", "Save");
        Picker *country = dialog->form().addPicker("country", "Country", reference::countries());
        dialog->open();
        type(dialog, "country", "Atlantis");
        QVERIFY(!dialog->form().validate());

        type(dialog, "country", "cote d");
        screenshot(country->offers()->popup(), "picker-list");
        QTest::keyClick(country->offers()->popup(), Qt::Key_Return);
        QCOMPARE(country->value(), "CI");
        QVERIFY(dialog->isVisible());
    }

    void aZoneAtHomeIsFoundByItsSpokenNameToo()
    {
        const TestApp app;
        const auto found = [](const QString &typed) {
            QStringList zones;
            for (const Choice &zone : matchingChoices(reference::timeZones("US"), typed))
                zones.append(zone.value);
            return zones;
        };
        QVERIFY(found("central").contains("America/Chicago"));
        QVERIFY(!found("central").contains("America/New_York"));
        QCOMPARE(found("America/Chicago"), QStringList{"America/Chicago"});
    }

    void aDangerousStepWaitsForItsCode()
    {
        const TestApp app;
        QWidget window;
        bool hasRun = false;
        FormDialog *dialog =
            confirm(&window, {"Archive Harbour Books?", "This is final.", "Archive", "harbour"}, [&] {
                hasRun = true;
                return Reply<Done>::ready({});
            });
        type(dialog, "confirmationCode", "harb");
        QVERIFY(!dialog->submitButton().isEnabled());
        type(dialog, "confirmationCode", "harbour");
        screenshot(dialog, "confirmation");
        submit(dialog);
        QVERIFY(hasRun);
    }
};

ORGDESK_TEST(FormTest)

} // namespace orgdesk::test

#include "FormTest.moc"
