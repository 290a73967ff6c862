#include "tests/support/Sql.h"
#include "tests/support/SupportFixtures.h"

#include <QTest>

namespace orgdesk::test {

class ProvisioningTest : public QObject
{
    Q_OBJECT

    static qint64 organizationsOf(const Caller &person)
    {
        return Sql("owner").integer("SELECT count(*) FROM identity.memberships WHERE identity_id = $1",
                                    {person.identityId()});
    }

    static QStringList offeredPlans(const Caller &person, const QString &country)
    {
        QStringList codes;
        for (const QJsonValue &offering :
             person.get("/plan-offerings", {{"countryCode", country}}).expect(200).list())
            codes << offering["planCode"].toString();
        return codes;
    }

    Caller m_person;

private slots:
    void initTestCase() { m_person = signUp(); }

    void everyCountryHasAMarketWithThePublicPlan()
    {
        Sql sql("owner");
        QVERIFY(sql.integer("SELECT count(*) FROM reference.countries") > 240);
        QCOMPARE(sql.integer(R"(SELECT count(*) FROM reference.countries c
                                WHERE NOT EXISTS (SELECT FROM platform.available_offerings
                                                  WHERE country_code = c.code AND plan_code = 'pionero'))"),
                 0);
    }

    void theUnlimitedPlanIsForStaffOnly()
    {
        QVERIFY(!offeredPlans(m_person, "JP").contains("unlimited"));
        QVERIFY(offeredPlans(supportAgent(), "JP").contains("unlimited"));
        QCOMPARE(m_person.postOnce("/organizations", provisioning(supportAgent(), "unlimited")).outcome(),
                 "422 organization.provisioning_refused");
    }

    void theFounderOwnsItAndReadsHowItBegan()
    {
        const Caller owner = newOwner();
        const QList<QJsonObject> records = owner.all("/audit-records");
        QCOMPARE(records.size(), 1);
        QCOMPARE(records[0]["action"], "organization.provisioned");
        QCOMPARE(records[0]["actor"]["membershipId"], owner.membershipId);
        QCOMPARE(records[0]["target"]["id"], owner.organizationId);
        QCOMPARE(changeOf(records[0], "organization.default_currency"),
                 (QJsonObject{{"attribute", "organization.default_currency"}, {"after", "COP"}}));
        QCOMPARE(changeOf(records[0], "platform.plan_offering_id").value("afterName"), "Pionero v1");
    }

    void aRetryAnswersTheSameOrganizationAndWritesNothing()
    {
        Caller person = signUp();
        QJsonObject body = provisioning(person);
        const QByteArray key = unique("key").toLatin1();
        const auto send = [&] { return person.postOnce("/organizations", body, key); };

        const QList<HttpReply> replies = together({send, send, send});
        person.organizationId = replies[0].text("organizationId");
        for (const HttpReply &reply : replies) {
            QCOMPARE(reply.outcome(), "201");
            QCOMPARE(reply.text("organizationId"), person.organizationId);
        }
        QCOMPARE(organizationsOf(person), 1);
        QCOMPARE(auditRecords(person, "organization.provisioned").size(), 1);

        QCOMPARE(m_person.postOnce("/organizations", body, key).outcome(), "409 idempotency.key_reused");
        body["defaultCurrency"] = "USD";
        QCOMPARE(send().outcome(), "409 idempotency.key_reused");
    }

    void aRetryIsAnsweredAfterTheMarketHasClosed()
    {
        const Caller person = signUp();
        QJsonObject body = provisioning(person);
        body["countryCode"] = "IS";
        body["planOfferingId"] =
            person.get("/plan-offerings", {{"countryCode", "IS"}}).list().at(0)["planOfferingId"];
        const QString id =
            person.postOnce("/organizations", body, "iceland").expect(201).text("organizationId");

        supportAgent().postOnce("/platform-admin/markets/IS/closure").expect(204);
        QCOMPARE(offeredPlans(person, "IS"), QStringList());
        QCOMPARE(person.postOnce("/organizations", body, "iceland").text("organizationId"), id);
        body["code"] = unique("org");
        QCOMPARE(person.postOnce("/organizations", body).outcome(), "422 organization.provisioning_refused");

        supportAgent().postOnce("/platform-admin/markets/IS/opening").expect(204);
        QCOMPARE(person.postOnce("/organizations", body).outcome(), "201");
    }

    void aWrongChoiceIsNamedAndLeavesNothing_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QString>("outcome");
        const QString refused = "422 organization.provisioning_refused";
        const QString invalid = "400 foundation.validation_failed";
        QTest::newRow("country") << "countryCode" << QJsonValue("ZZ") << refused;
        QTest::newRow("currency") << "defaultCurrency" << QJsonValue("ZZZ") << refused;
        QTest::newRow("locale") << "defaultLocale" << QJsonValue("xx-YY") << refused;
        QTest::newRow("vertical") << "verticalCodes" << QJsonValue(QJsonArray{"retail", "mining"}) << refused;
        QTest::newRow("another market's offering")
            << "planOfferingId"
            << m_person.get("/plan-offerings", {{"countryCode", "US"}}).list().at(0)["planOfferingId"]
            << refused;
        QTest::newRow("no vertical") << "verticalCodes" << QJsonValue(QJsonArray()) << invalid;
        QTest::newRow("code with a space") << "code" << QJsonValue("my shop") << invalid;
        QTest::newRow("long name") << "name" << QJsonValue(QString(201, u'n')) << invalid;
    }

    void aWrongChoiceIsNamedAndLeavesNothing()
    {
        QFETCH(QString, field);
        QFETCH(QJsonValue, value);
        QJsonObject body = provisioning(m_person);
        body[field] = value;
        const HttpReply reply = m_person.postOnce("/organizations", body);
        QTEST(reply.outcome(), "outcome");
        QCOMPARE(reply.json().value("errors")[0]["field"], field);
        QCOMPARE(organizationsOf(m_person), 0);
    }

    void aTakenCodeIsRefusedInAnyCaseAndTheKeyStaysFree()
    {
        const Caller person = signUp();
        QJsonObject body = provisioning(person);
        person.postOnce("/organizations", body).expect(201);
        body["code"] = body["code"].toString().toUpper();
        QCOMPARE(person.postOnce("/organizations", body, "second-try").outcome(),
                 "409 organization.code_taken");
        body["code"] = unique("org");
        body["defaultCurrency"] = "EUR";
        QCOMPARE(person.postOnce("/organizations", body, "second-try").outcome(), "201");
    }

    void itNeedsAKeyAndAnActiveAccount()
    {
        const Caller person = signUp();
        const QJsonObject body = provisioning(person);
        QCOMPARE(person.post("/organizations", body).outcome(), "400 foundation.validation_failed");
        Sql("owner").query("UPDATE identity.identities SET status = 'blocked' WHERE id = $1",
                           {person.identityId()});
        QCOMPARE(person.postOnce("/organizations", body).outcome(), "401 identity.session_required");
        QCOMPARE(organizationsOf(person), 0);
    }
};
ORGDESK_TEST(ProvisioningTest)

} // namespace orgdesk::test

#include "ProvisioningTest.moc"
