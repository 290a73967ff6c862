#include "tests/support/Fixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace orgdesk::test {

// The Structure page and the profile, and what their forms do when someone else saves first.
class StructurePageTest : public QObject
{
    Q_OBJECT

    Caller m_owner;
    std::unique_ptr<TestApp> m_app;
    OrganizationWindow *m_window = nullptr;

    void openTab(const QString &tab)
    {
        m_window = m_app->open(m_owner, PageId::Structure);
        choose(m_window, "structureTabs", tab);
    }

    QWidget *editSite(const QString &path)
    {
        openTab("Sites");
        selectRow(m_window, m_owner.get(path).text("name"));
        click(m_window, "edit");
        return dialog(m_window, "editElement");
    }

private slots:
    void init()
    {
        m_owner = newOwner();
        m_app = std::make_unique<TestApp>();
    }

    void cleanup() { m_app.reset(); }

    void addsEachKindAndKeepsWhatWasTypedWhenTheCodeIsTaken()
    {
        openTab("Legal entities");
        click(m_window, "addLegalEntity");
        type(dialog(m_window), "legalName", "Corner Foods Ltd");
        choose(dialog(m_window), "incorporationCountry", "Peru");
        submit(dialog(m_window));
        waitForRow(m_window, "Corner Foods Ltd | corner-foods-ltd | Peru");

        choose(m_window, "structureTabs", "Sales channels");
        click(m_window, "addSalesChannel");
        type(dialog(m_window), "name", "Delivery app");
        choose(dialog(m_window), "channelKind", "Marketplace");
        submit(dialog(m_window));
        waitForRow(m_window, "Delivery app | delivery-app | Marketplace");

        choose(m_window, "structureTabs", "Business units");
        click(m_window, "addBusinessUnit");
        QWidget *form = dialog(m_window);
        type(form, "name", "Main");
        waitFor("the verticals", [form] { return find(form, "retail")->isEnabled(); });
        find<QCheckBox>(form, "restaurant")->click();
        find<QCheckBox>(form, "retail")->click();
        click(form, "submit");
        QVERIFY(find<QLabel>(form, "codeError")->text().contains("already in use"));
        screenshot(form, "add-business-unit");
        type(form, "code", "shops");
        submit(form);
        waitForRow(m_window, "Main | shops | Retail");
    }

    void aNewBusinessUnitStartsWithTheOrganizationsVerticals()
    {
        addBusinessUnit(m_owner, {"retail"});
        m_owner.post("/business-units/" + addBusinessUnit(m_owner, {"hospitality"}) + "/deactivation")
            .expect(200);
        openTab("Business units");
        click(m_window, "addBusinessUnit");
        type(dialog(m_window), "name", "North");
        submit(dialog(m_window));
        waitForRow(m_window, "North | north | Restaurant and Retail |");
    }

    void verticalsAreSwitchedInThePaneButTheLastStaysOn()
    {
        openTab("Business units");
        selectRow(m_window, "Main");
        find<QCheckBox>(m_window, "restaurant")->click();
        waitForText(m_window, "needs at least one active vertical");
        waitFor("the box to be checked again",
                [this] { return find<QCheckBox>(m_window, "restaurant")->isChecked(); });

        find<QCheckBox>(m_window, "retail")->click();
        waitForRow(m_window, "Restaurant and Retail");
        screenshot(m_window, "structure-units");
    }

    void aRefusedDeactivationLeadsToTheOutletsInTheWay()
    {
        const QString brand = addBrand(m_owner);
        addOutlet(m_owner, {{"name", "Riverside"}, {"brandId", brand}});
        addOutlet(m_owner, {{"name", "Summit"}});
        openTab("Brands");
        selectRow(m_window, m_owner.get("/brands/" + brand).text("name"));
        click(m_window, "deactivate");
        QWidget *question = dialog(m_window);
        click(question, "submit");
        waitForText(question, "In the way: Riverside.");
        click(question, "bannerAction");
        waitForRow(m_window, "Riverside");
        QCOMPARE(rows(m_window).size(), 1);
    }

    void anUnrelatedChangeIsMergedWithoutAsking()
    {
        const QString path = "/sites/" + addSite(m_owner);
        QWidget *form = editSite(path);
        type(form, "name", "Harbour");
        addBrand(m_owner);
        m_owner.patch(path, {{"city", "Cartagena"}}).expect(200);
        submit(form);
        QCOMPARE(m_owner.get(path).text("name"), "Harbour");
        QCOMPARE(m_owner.get(path).text("city"), "Cartagena");
    }

    void aClashShowsBothValuesAndSavesNothingUntilTheUserChooses()
    {
        const QString path = "/sites/" + addSite(m_owner);
        QWidget *form = editSite(path);
        type(form, "name", "Harbour");
        type(form, "address", "1 Quay Street");
        choose(form, "timezone", "Bogota");
        m_owner.patch(path, {{"name", "Marina"}, {"city", "Cartagena"}, {"timezone", "America/Lima"}})
            .expect(200);
        click(form, "submit");

        QVERIFY(find<QLabel>(form, "nameError")->text().contains("Marina"));
        QVERIFY(find<QLabel>(form, "timezoneError")->text().contains("Lima"));
        screenshot(form, "conflict");
        QCOMPARE(find<QLineEdit>(form, "name")->text(), "Harbour");
        QCOMPARE(find<QLineEdit>(form, "timezone")->text(), "Bogota");
        QCOMPARE(find<QLineEdit>(form, "city")->text(), "Cartagena");
        QCOMPARE(m_owner.get(path).text("address"), QString());

        submit(form);
        const HttpReply site = m_owner.get(path);
        QCOMPARE(
            QStringList({site.text("name"), site.text("address"), site.text("city"), site.text("timezone")}),
            QStringList({"Harbour", "1 Quay Street", "Cartagena", "America/Bogota"}));
    }

    void takingTheirValueKeepsTheOtherEdits()
    {
        const QString path = "/sites/" + addSite(m_owner);
        QWidget *form = editSite(path);
        type(form, "name", "Harbour");
        type(form, "address", "1 Quay Street");
        m_owner.patch(path, {{"name", "Marina"}}).expect(200);
        click(form, "submit");
        click(form, "bannerAction");
        submit(form);
        QCOMPARE(m_owner.get(path).text("name"), "Marina");
        QCOMPARE(m_owner.get(path).text("address"), "1 Quay Street");
    }

    void theProfileKeepsTypedTextThroughSomeoneElsesChange()
    {
        m_window = m_app->open(m_owner, PageId::Settings);
        QWidget *profile = find(m_window, "profile");
        type(profile, "name", "Harbour Grill");
        m_owner.patch("/organization", {{"name", "Marina Grill"}, {"defaultCurrency", "USD"}}).expect(200);
        m_window->session().announce(Topic::Organization);
        QTRY_COMPARE_WITH_TIMEOUT(find<QLineEdit>(profile, "defaultCurrency")->text(), "US Dollar", 60'000);
        QCOMPARE(find<QLineEdit>(profile, "name")->text(), "Harbour Grill");
        screenshot(m_window, "settings-profile");

        click(profile, "saveProfile");
        QVERIFY(find<QLabel>(profile, "nameError")->text().contains("Marina Grill"));
        click(profile, "saveProfile");
        QTRY_COMPARE_WITH_TIMEOUT(m_owner.get("/organization").text("name"), "Harbour Grill", 60'000);
        QCOMPARE(m_owner.get("/organization").text("defaultCurrency"), "USD");
    }
};

ORGDESK_TEST(StructurePageTest)

} // namespace orgdesk::test

#include "StructurePageTest.moc"
