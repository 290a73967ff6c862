#include "tests/server/organization/StructureFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

// Each test runs for legal entities and for business units.
class AssignmentTest : public QObject
{
    Q_OBJECT

    Caller m_owner = newOwner();
    QString m_kind;
    QString m_field;
    QString m_collection;
    QString m_outlet;
    QString m_a;
    QString m_b;
    QString m_c;

    QString addTarget(const Caller &owner) const
    {
        return m_kind == "legal_entity" ? addLegalEntity(owner) : addBusinessUnit(owner);
    }

    QString path() const { return "/outlets/" + m_outlet + m_collection; }
    QStringList periods() const { return periodsOf(m_owner, path(), {{m_a, "a"}, {m_b, "b"}, {m_c, "c"}}); }

    HttpReply assign(const QString &target, QJsonObject dates = {}) const
    {
        dates.insert(m_field, target);
        return m_owner.post(path(), dates);
    }

    QString schedule(const QString &target, int from) const
    {
        return assign(target, {{"validFrom", day(from)}}).expect(201).text("id");
    }

    HttpReply cancel(const QString &id) const { return m_owner.post(path() + '/' + id + "/cancellation"); }

    QString targetOn(int offset) const
    {
        const QString current = "current" + m_field.left(1).toUpper() + m_field.mid(1);
        return m_owner.get("/outlets/" + m_outlet, {{"asOf", day(offset)}}).expect(200).text(current);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("legal entity") << "legal_entity";
        QTest::newRow("business unit") << "business_unit";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, kind);
        m_kind = kind;
        m_field = kind == "legal_entity" ? QString("legalEntityId") : QString("businessUnitId");
        m_collection = '/' + kind.replace('_', '-') + "-assignments";
        m_outlet = addMiddayOutlet(m_owner);
        m_a = addTarget(m_owner);
        m_b = addTarget(m_owner);
        m_c = addTarget(m_owner);
    }

    void aLaterAssignmentClosesTheCurrentOneAndAGapIsNeverFilled()
    {
        const QJsonObject first = assign(m_a).expect(201).data();
        QCOMPARE(first, QJsonObject({{"id", first["id"]},
                                     {"outletId", m_outlet},
                                     {m_field, m_a},
                                     {"validFrom", day(0)},
                                     {"validUntil", QJsonValue()},
                                     {"status", "active"}}));
        assign(m_b, {{"validFrom", day(10)}, {"validUntil", day(20)}}).expect(201);

        QCOMPARE(periods(), QStringList({"a [0,10)", "b [10,20)"}));
        QCOMPARE(QStringList({targetOn(-1), targetOn(9), targetOn(10), targetOn(19), targetOn(20)}),
                 QStringList({QString(), m_a, m_b, m_b, QString()}));
        QCOMPARE(auditOf(m_outlet).last(),
                 QString("outlet.%1_assigned outlet.%1_id:%2>%3 outlet.valid_from:>%4 outlet.valid_until:>%5")
                     .arg(m_kind, m_a, m_b, day(10), day(20)));
    }

    void aReplacementOnTheSameDaySupersedes()
    {
        assign(m_a).expect(201);
        assign(m_b).expect(201);
        QCOMPARE(periods(), QStringList({"a [0,) superseded", "b [0,)"}));
    }

    void aRepeatWritesNothingEvenWhileALaterOneWaits()
    {
        const QString id = schedule(m_a, 0);
        schedule(m_b, 10);
        const qint64 version = structureVersion(m_owner);

        QCOMPARE(assign(m_a).expect(200).text("id"), id);
        QCOMPARE(assign(m_a, {{"validFrom", day(3)}, {"validUntil", day(10)}}).expect(200).text("id"), id);
        QCOMPARE(structureVersion(m_owner), version);
        QCOMPARE(auditOf(m_outlet).size(), 3);
    }

    void repeatingTheTargetMovesOrClearsItsEnd()
    {
        assign(m_a).expect(201);
        QCOMPARE(assign(m_a, {{"validUntil", day(5)}}).expect(200).text("validUntil"), day(5));
        QCOMPARE(assign(m_a).expect(200).text("validUntil"), day(5));
        assign(m_a, {{"validUntil", QJsonValue()}}).expect(200);

        QCOMPARE(periods(), QStringList{"a [0,)"});
        QCOMPARE(auditOf(m_outlet).mid(2),
                 QStringList({QString("outlet.%1_assigned outlet.valid_until:>%2").arg(m_kind, day(5)),
                              QString("outlet.%1_assigned outlet.valid_until:%2>").arg(m_kind, day(5))}));
    }

    void nothingReachesOverALaterAssignment()
    {
        schedule(m_a, 0);
        schedule(m_b, 10);
        QCOMPARE(assign(m_c, {{"validFrom", day(5)}, {"validUntil", day(6)}}).outcome(), Conflict);
        QCOMPARE(assign(m_a, {{"validUntil", day(11)}}).outcome(), Conflict);
        QCOMPARE(assign(m_a, {{"validUntil", QJsonValue()}}).outcome(), Conflict);
        QCOMPARE(periods(), QStringList({"a [0,10)", "b [10,)"}));
    }

    void refusesDatesThatCannotBe()
    {
        QCOMPARE(assign(m_a, {{"validFrom", day(-1)}}).outcome(), Refused);
        QCOMPARE(assign(m_a, {{"validUntil", day(0)}}).outcome(), Refused);
        QCOMPARE(assign(m_a, {{"validFrom", day(3)}, {"validUntil", day(3)}}).outcome(), Invalid);
        QCOMPARE(assign(m_a, {{"validFrom", "2999-02-30"}}).outcome(), Invalid);
        QCOMPARE(assign(m_a, {{"status", "active"}}).outcome(), Invalid);
        QCOMPARE(periods(), QStringList());
    }

    void refusesWhatIsUnknownForeignInactiveOrNotAllowed()
    {
        const Caller stranger = newOwner();
        QCOMPARE(assign(unknownId()).outcome(), NotFound);
        QCOMPARE(assign(addTarget(stranger)).outcome(), NotFound);
        QCOMPARE(stranger.post(path(), {{m_field, addTarget(stranger)}}).outcome(), NotFound);
        QCOMPARE(stranger.get(path()).outcome(), NotFound);

        const Caller cashier = hire(m_owner);
        QCOMPARE(cashier.get(path()).outcome(), Forbidden);
        QCOMPARE(cashier.post(path(), {{m_field, m_a}}).outcome(), Forbidden);
        QCOMPARE(auditOf(m_outlet).mid(1), QStringList{"outlet." + m_kind + "_assigned denied"});

        const QString targets =
            m_kind == "legal_entity" ? QString("/legal-entities/") : QString("/business-units/");
        m_owner.post(targets + m_b + "/deactivation").expect(200);
        QCOMPARE(assign(m_b).outcome(), Refused);
        m_owner.post("/outlets/" + m_outlet + "/deactivation").expect(200);
        QCOMPARE(assign(m_a).outcome(), Refused);
    }

    void cancellingRestoresThePeriodThatWasCutShort()
    {
        assign(m_a, {{"validUntil", day(40)}}).expect(201);
        const QString second = schedule(m_b, 10);
        const QString third = schedule(m_c, 20);

        QCOMPARE(cancel(second).expect(200).text("status"), "cancelled");
        QCOMPARE(periods(), QStringList({"a [0,20)", "b [10,20) cancelled", "c [20,)"}));
        for (int repeat = 0; repeat < 2; ++repeat)
            cancel(third).expect(200);
        QCOMPARE(periods().first(), "a [0,40)");
        QCOMPARE(auditOf(m_outlet).mid(5),
                 QStringList{QString("outlet.%1_assignment_cancelled outlet.%1_id:%2> outlet.valid_from:%3>")
                                 .arg(m_kind, m_c, day(20))});
    }

    void cancellingDoesNotLengthenAPeriodThatEndedByItself()
    {
        assign(m_a, {{"validUntil", day(10)}}).expect(201);
        cancel(schedule(m_b, 10)).expect(200);
        QCOMPARE(periods().first(), "a [0,10)");
    }

    void onlyAScheduledAssignmentOfThatOutletIsCancelled()
    {
        const QString started = schedule(m_a, 0);
        const QString superseded = schedule(m_b, 10);
        const QString scheduled = schedule(m_c, 10);
        QCOMPARE(cancel(started).outcome(), NotScheduled);
        QCOMPARE(cancel(superseded).outcome(), NotScheduled);
        QCOMPARE(newOwner().post(path() + '/' + scheduled + "/cancellation").outcome(), NotFound);
        m_outlet = addMiddayOutlet(m_owner);
        QCOMPARE(cancel(scheduled).outcome(), NotFound);
    }

    void manyOutletsAreAssignedAllOrNone()
    {
        const QString blocker = schedule(m_b, 10);
        const QString other = addMiddayOutlet(m_owner, {{m_field, m_c}});
        const QJsonObject body{{"outletIds", QJsonArray{other, m_outlet}}, {m_field, m_a}};

        const HttpReply refused = m_owner.post(m_collection, body);
        QCOMPARE(refused.outcome(), Conflict);
        QCOMPARE(refused.json().value("outletTotal").toInt(), 1);
        QCOMPARE(refused.json().value("outlets")[0]["outletId"].toString(), m_outlet);
        QCOMPARE(m_owner.post(m_collection, {{"outletIds", QJsonArray{other, unknownId()}}, {m_field, m_a}})
                     .outcome(),
                 NotFound);
        QCOMPARE(
            m_owner.post(m_collection, {{"outletIds", QJsonArray{other, other}}, {m_field, m_a}}).outcome(),
            Invalid);
        QCOMPARE(m_owner.all("/outlets", {{m_field, m_a}}).size(), 0);

        cancel(blocker).expect(200);
        QCOMPARE(
            m_owner.post(m_collection, body).expect(201).list().first()[QLatin1String("outletId")].toString(),
            other);
        QCOMPARE(m_owner.post(m_collection, body).outcome(), "200");
        QCOMPARE(m_owner.all("/outlets", {{m_field, m_a}}).size(), 2);
        QCOMPARE(auditOf(other).size(), 2);
    }

    void aDryRunAnswersAndChangesNothing()
    {
        const qint64 version = structureVersion(m_owner);
        QCOMPARE(m_owner.call("POST", path(), {{m_field, m_a}}, {.query = {{"dryRun", "true"}}}).outcome(),
                 "201");
        QCOMPARE(periods(), QStringList());
        QCOMPARE(structureVersion(m_owner), version);
        QCOMPARE(auditOf(m_outlet).size(), 1);
    }

    void historyStopsAtTheLatestFiveHundred()
    {
        Sql("owner").query(
            "INSERT INTO organization.outlet_" + m_kind.toLatin1()
                + "_assignments (organization_id, outlet_id, " + m_kind.toLatin1()
                + "_id, valid_from, valid_until) "
                + "SELECT $1, $2, $3, $4::date - n, $4::date - n + 1 FROM generate_series(1, 500) n",
            {m_owner.organizationId, m_outlet, m_a, day(0)});
        QCOMPARE(m_owner.get(path()).meta().value("truncated"), QJsonValue(false));
        assign(m_b).expect(201);

        const QStringList latest = periods();
        QCOMPARE(latest.size(), 500);
        QCOMPARE(latest.first(), "a [-499,-498)");
        QCOMPARE(latest.last(), "b [0,)");
        QCOMPARE(m_owner.get(path()).meta().value("truncated"), QJsonValue(true));
    }
};

ORGDESK_TEST(AssignmentTest)

} // namespace orgdesk::test

#include "AssignmentTest.moc"
