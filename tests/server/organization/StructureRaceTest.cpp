#include "tests/server/organization/StructureFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

// Each race runs on real connections, round after round. A deadlock would show as a 503, or in PostgreSQL's
// count.
class StructureRaceTest : public QObject
{
    Q_OBJECT

    static constexpr int Rounds = 20;

    Caller m_owner = newOwner();
    QString m_brand = addBrand(m_owner);
    QString m_site = addSite(m_owner, middayZone());

    using Call = std::function<HttpReply()>;

    Call post(const QString &path, const QJsonObject &body = {}) const
    {
        return [this, path, body] { return m_owner.post(path, body); };
    }

    QJsonObject outletBody(QJsonObject fields = {}) const
    {
        fields.insert("code", unique("o"));
        fields.insert("name", "Outlet");
        fields.insert("brandId", m_brand);
        if (!fields.contains("siteId"))
            fields.insert("siteId", m_site);
        return fields;
    }

    QString add(const QJsonObject &fields = {}) const { return addOutlet(m_owner, outletBody(fields)); }

    // The statuses in the order of the calls, such as "200 422".
    static QString race(const QList<Call> &calls)
    {
        QStringList statuses;
        for (const HttpReply &reply : together(calls))
            statuses.append(QString::number(reply.status));
        return statuses.join(' ');
    }

    static bool isEither(const QString &outcome, const char *first, const char *second)
    {
        if (outcome != QLatin1String(first) && outcome != QLatin1String(second))
            qWarning() << "the race ended" << outcome;
        return outcome == QLatin1String(first) || outcome == QLatin1String(second);
    }

    // Runs the statement in a transaction of its own, and answers 200 or the rule that refused it.
    Call raw(const QByteArray &statement, const server::Parameters &parameters) const
    {
        auto sql = std::make_shared<Sql>("runtime");
        sql->beginAs(m_owner);
        return [sql, statement, parameters] {
            try {
                sql->query(statement, parameters);
                sql->commit();
                return HttpReply{200};
            } catch (const server::DatabaseError &error) {
                sql->rollBack();
                return HttpReply{error.state.startsWith("23") ? 422 : 503};
            }
        };
    }

private slots:
    void oppositeMovesLeaveNoCycle()
    {
        const QByteArray move = "UPDATE organization.outlets SET parent_outlet_id = $2 WHERE id = $1";
        for (int round = 0; round < Rounds; ++round) {
            const QStringList ids{add(), add(), add(), add()};
            QVERIFY(
                isEither(race({post("/outlets/" + ids[0] + "/re-parenting", {{"parentOutletId", ids[1]}}),
                               post("/outlets/" + ids[1] + "/re-parenting", {{"parentOutletId", ids[0]}})}),
                         "200 422", "422 200"));
            QVERIFY(isEither(race({raw(move, {ids[2], ids[3]}), raw(move, {ids[3], ids[2]})}), "200 422",
                             "422 200"));
        }
    }

    void aSiteOrAParentCannotCloseWhileAnOutletOpensInIt()
    {
        for (int round = 0; round < Rounds; ++round) {
            const QString site = addSite(m_owner);
            QVERIFY(isEither(race({post("/sites/" + site + "/deactivation"),
                                   post("/outlets", outletBody({{"siteId", site}}))}),
                             "200 422", "409 201"));
            const QString parent = add();
            QVERIFY(isEither(
                race({raw("UPDATE organization.outlets SET status = 'inactive' WHERE id = $1", {parent}),
                      post("/outlets", outletBody({{"parentOutletId", parent}}))}),
                "200 422", "422 201"));
        }
    }

    void anEntityCannotCloseWhileItIsAssigned()
    {
        for (int round = 0; round < Rounds; ++round) {
            const QString entity = addLegalEntity(m_owner);
            QVERIFY(isEither(
                race({post("/legal-entities/" + entity + "/deactivation"),
                      post("/outlets/" + add() + "/legal-entity-assignments", {{"legalEntityId", entity}})}),
                "200 422", "409 201"));
        }
    }

    void assignmentsFromTodayLeaveOneCurrentRow()
    {
        const QString first = addLegalEntity(m_owner);
        const QString second = addLegalEntity(m_owner);
        const QByteArray insert =
            "INSERT INTO organization.outlet_legal_entity_assignments "
            "(organization_id, outlet_id, legal_entity_id, valid_from) VALUES ($1, $2, $3, $4)";
        for (int round = 0; round < Rounds; ++round) {
            const Call same =
                post("/outlets/" + add() + "/legal-entity-assignments", {{"legalEntityId", first}});
            QVERIFY(isEither(race({same, same}), "200 201", "201 200"));

            const QString path = "/outlets/" + add() + "/legal-entity-assignments";
            QCOMPARE(race({post(path, {{"legalEntityId", first}}), post(path, {{"legalEntityId", second}})}),
                     "201 201");
            QCOMPARE(periodsOf(m_owner, path, {}), QStringList({" [0,) superseded", " [0,)"}));

            const QString outlet = add();
            QVERIFY(isEither(race({raw(insert, {m_owner.organizationId, outlet, first, day(0)}),
                                   raw(insert, {m_owner.organizationId, outlet, second, day(0)})}),
                             "200 422", "422 200"));
        }
    }

    void movedEndsAgreeWithTheLastRecord()
    {
        const QString entity = addLegalEntity(m_owner);
        const QString outlet = add({{"legalEntityId", entity}});
        const QString path = "/outlets/" + outlet + "/legal-entity-assignments";
        for (int round = 1; round <= Rounds; ++round) {
            QCOMPARE(race({post(path, {{"legalEntityId", entity}, {"validUntil", day(round)}}),
                           post(path, {{"legalEntityId", entity}, {"validUntil", day(100 + round)}})}),
                     "200 200");
            QCOMPARE(auditOf(outlet).last().section('>', -1),
                     m_owner.get(path).list().at(0)["validUntil"].toString());
        }
    }

    void oneOfTwoWritesWithTheSameTagIsStale()
    {
        for (int round = 0; round < Rounds; ++round) {
            const CallOptions tagged{
                .headers = {{"If-Match", m_owner.get("/organization").headers.value("etag")}}};
            const Call rename = [&] {
                return m_owner.call("PATCH", "/brands/" + m_brand, {{"name", unique("Brand ")}}, tagged);
            };
            QVERIFY(isEither(race({rename, rename}), "200 412", "412 200"));
        }
    }

    void aReaderThatHoldsTheTreeNeverDeadlocksWithAWrite()
    {
        const QString outlet = add();
        for (int round = 0; round < Rounds; ++round) {
            const Call reader = raw(R"(
                SELECT FROM organization.outlets
                WHERE id = (SELECT $2::uuid
                            FROM pg_advisory_xact_lock_shared(hashtextextended('organization.outlet-tree:' || $1, 0)))
                FOR SHARE)",
                                    {m_owner.organizationId, outlet});
            QCOMPARE(race({reader,
                           [&] {
                               return m_owner.patch("/outlets/" + outlet, {{"name", unique("Name ")}});
                           }}),
                     "200 200");
        }
    }

    void oneVerticalAlwaysRemains()
    {
        m_owner = newOwner();
        const QString first = "/business-units/" + firstUnit(m_owner) + "/verticals/restaurant/";
        const QString unit = "/business-units/" + addBusinessUnit(m_owner, {"retail"});
        const QString second = unit + "/verticals/retail/";
        for (int round = 0; round < Rounds; ++round) {
            for (const QString &rival : QStringList{second + "deactivation", unit + "/deactivation"}) {
                QVERIFY(isEither(race({post(first + "deactivation"), post(rival)}), "200 409", "409 200"));
                for (const QString &repair :
                     QStringList{unit + "/reactivation", first + "activation", second + "activation"})
                    m_owner.post(repair).expect(200);
            }
        }
    }

    void racedActivationsMakeOneRow()
    {
        for (int round = 0; round < Rounds; ++round) {
            const Call activate =
                post("/business-units/" + addBusinessUnit(m_owner, {}) + "/verticals/retail/activation");
            QVERIFY(isEither(race({activate, activate}), "200 201", "201 200"));
        }
    }

    void anOfferOfARoleNeverDeadlocksWithTurningItsVerticalOff()
    {
        const Caller owner = newOwner(TestServer::shared(), "unlimited");
        for (int round = 0; round < Rounds; ++round) {
            const QString path =
                "/business-units/" + addBusinessUnit(owner) + "/verticals/restaurant/deactivation";
            addBusinessUnit(owner);
            QCOMPARE(
                race({[&] { return owner.post(path); }, [&] { return invite(owner, newEmail(), "waiter"); }}),
                "200 201");
        }
    }

    // The server retries a deadlock, which would hide it from the rounds above.
    void cleanupTestCase()
    {
        QCOMPARE(
            Sql("owner").integer("SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()"),
            0);
    }
};

ORGDESK_TEST(StructureRaceTest)

} // namespace orgdesk::test

#include "StructureRaceTest.moc"
