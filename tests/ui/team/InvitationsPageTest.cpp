#include "models/rows/Cell.h"
#include "tests/support/Sql.h"
#include "tests/support/TeamFixtures.h"
#include "tests/support/gui/Gui.h"
#include "tests/support/gui/TestApp.h"
#include "ui/widgets/forms/Picker.h"
#include "ui/widgets/pages/TableView.h"

#include <QAbstractItemModelTester>
#include <QDateEdit>
#include <QLabel>
#include <QTest>

namespace orgdesk::test {

class InvitationsPageTest : public QObject
{
    Q_OBJECT

private slots:
    void aLocalPhoneIsInvitedToSeveralRoles()
    {
        const Caller owner = newOwner();
        const QString site = addSite(owner);
        const QString unit = addBusinessUnit(owner);
        const QString mall =
            addOutlet(owner, {{"name", "Harbour"}, {"siteId", site}, {"businessUnitId", unit}});
        addOutlet(owner, {{"name", "Terrace"}, {"siteId", site}, {"parentOutletId", mall}});
        TestApp app;
        QWidget *window = app.open(owner, PageId::Invitations);
        waitForText(window, "Nobody is waiting to join");
        screenshot(window, "invitations-empty");

        click(window, "invite");
        QWidget *form = dialog(window);
        waitForText(form, "Nothing will reach another device.");
        screenshot(form, "invite-blank");
        type(form, "identifier", "300 123 45 67");
        choose(form, "roles[0].scope", "Harbour");
        choose(form, "roles[0].roleId", "Waiter");
        click(form, "roles[0].scope.includeDescendants");
        click(form, "anotherRole");
        choose(form, "roles[1].roleId", "Waiter");
        click(form, "submit");
        waitForText(form, "Offer each role once.");
        choose(form, "roles[1].scope", "Whole organization");
        choose(form, "roles[1].roleId", "Cashier");
        click(form, "roles[1].temporary");
        find<QDateEdit>(form, "roles[1].endsOn")->setDate(QDate(2099, 1, 31));
        screenshot(form, "invite");
        submit(form);

        const QJsonValue roles =
            previewInvitation(Caller(), owner.server->tokenSentTo("+573001234567")).data().value("roles");
        QCOMPARE(roles[0]["endsOn"], "2099-01-31");
        QCOMPARE(roles[0]["scope"]["kind"], "organization");
        QCOMPARE(roles[1]["code"], "waiter");
        QCOMPARE(roles[1]["scope"]["includeDescendants"], true);
        waitForRow(window, "Sent");
        waitForText(find(window, "detail"), "Harbour and the outlets inside it");
    }

    void thePlaceDecidesTheRolesAndARefusalKeepsWhatWasTyped()
    {
        const Caller owner = newOwner();
        addOutlet(owner, {{"name", "Boutique"}, {"businessUnitId", addBusinessUnit(owner, {"retail"})}});
        TestApp app;
        QWidget *window = app.open(owner, PageId::Invitations);
        click(window, "invite");
        QWidget *form = dialog(window);
        choose(form, "roles[0].scope", "Whole organization");
        choose(form, "roles[0].roleId", "Waiter");
        choose(form, "roles[0].scope", "Boutique");
        waitFor("the waiter to go", [&] { return find<Picker>(form, "roles[0].roleId")->value().isEmpty(); });
        choose(form, "roles[0].roleId", "Stock keeper");

        type(form, "identifier", owner.identifier);
        click(form, "submit");
        QVERIFY(find<QLabel>(form, "identifierError")->text().contains("already a member"));
        QCOMPARE(find<Picker>(form, "roles[0].roleId")->text(), "Stock keeper");

        for (int shown = 1; shown < 5; ++shown)
            click(form, "anotherRole");
        QVERIFY(!visibleWidget(form, "anotherRole"));
        screenshot(form, "invite-five");
        click(form, "roles[2].remove");
        QVERIFY(visibleWidget(form, "anotherRole"));
    }

    void anInvitationIsResentOnceItsHourIsOverAndThenRevoked()
    {
        const Caller owner = newOwner();
        const QString address = "ana@resend.test";
        const QString id = invite(owner, address, "waiter").expect(201).text("invitationId");
        invite(owner, "+573119876543", "manager").expect(201);
        const QString oldToken = owner.server->tokenSentTo(address);
        TestApp app;
        QWidget *window = app.open(owner, PageId::Invitations);
        const QAbstractItemModelTester tester(find<TableView>(window, "table")->model());
        selectRow(window, "a***@resend.test");
        waitForText(window, "Can be resent");
        screenshot(window, "invitations");

        click(window, "resend");
        waitForText(dialog(window), "This one can be resent in");
        screenshot(dialog(window), "invitations-resend");
        click(dialog(window), "submit");
        waitForText(dialog(window), "You can try again in");
        Sql("owner").query(
            "UPDATE identity.invitations SET created_at = created_at - interval '1 hour' WHERE id = $1",
            {id});
        submit(dialog(window));
        const QString newToken = owner.server->tokenSentTo(address);
        QCOMPARE(previewInvitation(Caller(), oldToken).status, 409);

        waitFor("the replacement to be selected", [&] {
            const QModelIndexList selected = find<TableView>(window, "table")->selectedRows();
            return selected.size() == 1 && selected.first().data(KeyRole) != id;
        });
        click(window, "revoke");
        submit(dialog(window, "confirmation"));
        QCOMPARE(previewInvitation(Caller(), newToken).status, 409);
        waitFor("one open invitation", [&] { return rows(window).size() == 1; });
        choose(window, "state", "Revoked");
        waitFor("two revoked invitations", [&] { return rows(window).filter("Revoked").size() == 2; });
    }
};

ORGDESK_TEST(InvitationsPageTest)

} // namespace orgdesk::test

#include "InvitationsPageTest.moc"
