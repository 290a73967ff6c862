#include "api/contract/QtVersions.h"
#include "tests/server/organization/StructureFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

// The composed read, its tags, and the paged lists.
class StructureReadTest : public QObject
{
    Q_OBJECT

    static QByteArray tagOf(const Caller &owner, const QString &path, const QueryValues &query = {})
    {
        return owner.get(path, query).expect(200).headers.value("etag");
    }

    static int statusIfNoneMatch(const Caller &owner, const QByteArray &tag, const QueryValues &query = {})
    {
        return owner.call("GET", "/organization/structure", {}, {query, {{"If-None-Match", tag}}}).status;
    }

    static QStringList namesOf(const Caller &owner, const QString &path, QueryValues query)
    {
        query.insert("sort", query.value("sort", "name"));
        QStringList names;
        for (const QJsonObject &row : owner.all(path, query))
            names.append(row["name"].toString());
        return names;
    }

    static void addManyOutlets(const Caller &owner, int count)
    {
        Sql sql("runtime");
        const QString brand = addBrand(owner);
        sql.beginAs(owner);
        sql.query(R"(
            WITH added AS (
                INSERT INTO organization.sites (organization_id, code, name, country_code, timezone)
                SELECT $1, 'many' || n, 'Corner ' || n, 'CO', 'UTC' FROM generate_series(1, $3) n
                RETURNING id, code, name)
            INSERT INTO organization.outlets (organization_id, code, name, brand_id, site_id)
            SELECT $1, code, name, $2, id FROM added)",
                  {owner.organizationId, brand, count});
        sql.commit();
    }

private slots:
    void cleanup() { TestServer::shared().resetClock(); }

    void composesEachElementAsItsOwnRouteDoesAndHidesTheInactive()
    {
        const Caller owner = newOwner();
        const QString site = addSite(owner);
        const QString assigned = addOutlet(owner, {{"siteId", site}, {"businessUnitId", firstUnit(owner)}});
        const QString closed = addOutlet(owner, {{"siteId", site}, {"parentOutletId", assigned}});
        owner.post("/outlets/" + closed + "/deactivation").expect(200);

        const HttpReply active = owner.get("/organization/structure").expect(200);
        const QJsonArray outlets = active.data().value("outlets").toArray();
        QCOMPARE(active.headers.value("cache-control"), "private, no-cache");
        QCOMPARE(active.data().value("sites").toArray(), QJsonArray{owner.get("/sites/" + site).data()});
        QCOMPARE(outlets.size(), 1);
        QCOMPARE(outlets[0]["currentBusinessUnitId"].toString(), firstUnit(owner));
        QVERIFY(outlets[0]["currentLegalEntityId"].isNull());
        QCOMPARE(owner.get("/organization/structure", {{"status", "all"}})
                     .data()
                     .value("outlets")[1]["parentOutletId"]
                     .toString(),
                 assigned);
        QCOMPARE(owner.get("/organization/structure", {{"status", "inactive"}}).outcome(), Invalid);
    }

    void stopsAtFiveHundredAndLeavesTheRestToThePagedLists()
    {
        const Caller owner = newOwner();
        addManyOutlets(owner, 500);
        QCOMPARE(owner.get("/organization/structure").meta().value("truncated"), QJsonValue(false));
        addOutlet(owner, {{"name", "Corner shop"}});

        const HttpReply structure = owner.get("/organization/structure");
        QCOMPARE(structure.meta().value("truncated"), QJsonValue(true));
        QCOMPARE(structure.data().value("outlets").toArray().size(), 500);
        QCOMPARE(structure.data().value("sites").toArray().size(), 500);
        for (const QString &sort : QStringList{"-createdAt", "name", "-code", "site", "legalEntity"}) {
            const QStringList names = namesOf(owner, "/outlets", {{"sort", sort}, {"q", "CORNER"}});
            QCOMPARE(names.size(), 501);
            QCOMPARE(QSet(names.begin(), names.end()).size(), 501);
        }
        QCOMPARE(namesOf(owner, "/sites", {{"q", "corner"}}).size(), 500);
        QCOMPARE(namesOf(owner, "/sites", {{"q", "corner 499"}}), QStringList{"Corner 499"});
    }

    void aTagHoldsForOneRepresentationOfOneVersion()
    {
        const Caller owner = newOwner();
        const QString brand = addBrand(owner);
        const QByteArray tag = tagOf(owner, "/organization/structure");
        QCOMPARE(statusIfNoneMatch(owner, tag), 304);
        QCOMPARE(statusIfNoneMatch(owner, tag, {{"status", "all"}}), 200);
        QCOMPARE(statusIfNoneMatch(newOwner(), tag), 200);
        QCOMPARE(owner
                     .call("GET", "/organization", {},
                           {.headers = {{"If-None-Match", tagOf(owner, "/organization")}}})
                     .status,
                 304);

        owner.post("/brands/" + brand + "/reactivation").expect(200);
        QCOMPARE(statusIfNoneMatch(owner, tag), 304);
        owner.patch("/organization", {{"name", "Renamed"}}).expect(200);
        QCOMPARE(statusIfNoneMatch(owner, tag), 200);
    }

    void anyCurrentTagAdmitsAWriteAndNothingElseDoes()
    {
        const Caller owner = newOwner();
        const QString brand = "/brands/" + addBrand(owner);
        const auto rename = [&](const QByteArray &tag) {
            return owner.call("PATCH", brand, {{"name", unique("Name ")}}, {.headers = {{"If-Match", tag}}})
                .outcome();
        };
        QCOMPARE(rename(tagOf(owner, "/organization")), "200");
        QCOMPARE(rename(tagOf(owner, "/organization/structure")), "200");
        QCOMPARE(rename("\"other\", " + tagOf(owner, "/organization/structure", {{"status", "all"}})), "200");
        QCOMPARE(rename(tagOf(owner, brand)), "200");

        const QByteArray current = tagOf(owner, "/organization");
        const QByteArray foreign =
            QByteArray(current).replace(owner.organizationId.toLatin1(), unknownId().toLatin1());
        for (const QByteArray &tag : QByteArrayList{"W/" + current, foreign, "nonsense", current.mid(1)})
            QCOMPARE(rename(tag), Stale);
        QCOMPARE(tagOf(owner, "/organization"), current);
    }

    void everyWriteRefusesAStaleTag()
    {
        const Caller owner = newOwner();
        const QByteArray stale = tagOf(owner, "/organization");
        const QString outletId = addOutlet(owner);
        const QString outlet = "/outlets/" + outletId;
        const QString unit = firstUnit(owner);
        const QList<std::tuple<QByteArray, QString, QJsonObject>> writes{
            {"PATCH", "/organization", {{"name", "X"}}},
            {"POST", "/brands", {{"code", "x"}, {"name", "X"}}},
            {"POST", "/business-units", {{"code", "x"}, {"name", "X"}}},
            {"POST", "/business-units/" + unit + "/verticals/retail/activation", {}},
            {"POST",
             "/outlets",
             {{"code", "x"}, {"name", "X"}, {"brandId", unknownId()}, {"siteId", unknownId()}}},
            {"PATCH", outlet, {{"name", "X"}}},
            {"POST", outlet + "/re-parenting", {{"parentOutletId", QJsonValue()}}},
            {"POST", outlet + "/deactivation", {}},
            {"POST", outlet + "/business-unit-assignments", {{"businessUnitId", unit}}},
            {"POST", outlet + "/business-unit-assignments/" + unknownId() + "/cancellation", {}},
            {"POST",
             "/business-unit-assignments",
             {{"businessUnitId", unit}, {"outletIds", QJsonArray{outletId}}}}};

        const qint64 version = structureVersion(owner);
        for (const auto &[method, path, body] : writes)
            QCOMPARE(owner.call(method, path, body, {.headers = {{"If-Match", stale}}}).outcome(), Stale);
        QCOMPARE(structureVersion(owner), version);
    }

    void todayIsTheSitesAndItsMidnightChangesTheTag()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const QDate newYear(now.date().year() + 2, 1, 1);
        Caller owner = newOwner();
        TestServer::shared().advanceClock(
            std::chrono::seconds(now.secsTo(QDateTime(newYear, QTime(2, 0), Utc))));
        signIn(owner);

        const QString next = addLegalEntity(owner);
        const QString outlet =
            "/outlets/" + addOutlet(owner, {{"siteId", addSite(owner, "America/Guayaquil")}});
        const QString path = outlet + "/legal-entity-assignments";
        QCOMPARE(owner.post(path, {{"legalEntityId", addLegalEntity(owner)}}).text("validFrom"),
                 newYear.addDays(-1).toString(Qt::ISODate));
        const QString scheduled =
            owner.post(path, {{"legalEntityId", next}, {"validFrom", newYear.toString(Qt::ISODate)}})
                .expect(201)
                .text("id");
        QVERIFY(owner.get(outlet).text("currentLegalEntityId") != next);
        const QByteArray tag = tagOf(owner, "/organization/structure");

        TestServer::shared().advanceClock(std::chrono::hours(2));
        signIn(owner);
        QCOMPARE(statusIfNoneMatch(owner, tag), 304);
        TestServer::shared().advanceClock(std::chrono::minutes(90));
        signIn(owner);
        QCOMPARE(statusIfNoneMatch(owner, tag), 200);
        QCOMPARE(owner.get(outlet).text("currentLegalEntityId"), next);
        QCOMPARE(owner.post(path + '/' + scheduled + "/cancellation").outcome(), NotScheduled);
        QCOMPARE(owner.call("PATCH", outlet, {{"name", "X"}}, {.headers = {{"If-Match", tag}}}).outcome(),
                 "200");
    }

    void searchIsLiteralAndIgnoresCaseAndAccents()
    {
        const Caller owner = newOwner();
        for (const QString &name :
             QStringList{QString::fromUtf8("Café Ñuñoa"), "100% juice", "100 juices", "a_b", "a+b"})
            addOutlet(owner, {{"name", name}});
        const QString site = addSite(owner);
        owner.patch("/sites/" + site, {{"city", QString::fromUtf8("Bogotá")}}).expect(200);
        addOutlet(owner, {{"name", "Centro"}, {"code", "#57"}, {"siteId", site}});
        addOutlet(newOwner(), {{"name", "a_b"}});

        const auto found = [&owner](const QString &text) {
            return namesOf(owner, "/outlets", {{"q", text}});
        };
        QCOMPARE(found("CAFE nun"), QStringList{QString::fromUtf8("Café Ñuñoa")});
        QCOMPARE(found("100%"), QStringList{"100% juice"});
        QCOMPARE(found("a_b"), QStringList{"a_b"});
        QCOMPARE(found("a+b"), QStringList{"a+b"});
        QCOMPARE(found("#57"), QStringList{"Centro"});
        QCOMPARE(found("bogota"), QStringList{"Centro"});
        QCOMPARE(found("\\"), QStringList());
    }

    void filtersGiveATreeOnAnyDate()
    {
        const Caller owner = newOwner();
        const QString site = addSite(owner, middayZone());
        const QString north = addBusinessUnit(owner);
        const QString brand = addBrand(owner);
        const QString hall = addOutlet(owner, {{"name", "Hall"}, {"siteId", site}});
        addOutlet(owner, {{"name", "Bar"},
                          {"siteId", site},
                          {"parentOutletId", hall},
                          {"businessUnitId", north},
                          {"brandId", brand}});
        owner.post("/outlets/" + addOutlet(owner, {{"name", "Closed"}}) + "/deactivation").expect(200);
        owner
            .post("/outlets/" + hall + "/business-unit-assignments",
                  {{"businessUnitId", north}, {"validFrom", day(5)}})
            .expect(201);

        const auto names = [&owner](const QueryValues &query) {
            return namesOf(owner, "/outlets", query).join(' ');
        };
        QCOMPARE(names({}), "Bar Closed Hall");
        QCOMPARE(names({{"status", "inactive"}}), "Closed");
        QCOMPARE(names({{"siteId", site}}), "Bar Hall");
        QCOMPARE(names({{"brandId", brand}}), "Bar");
        QCOMPARE(names({{"parentOutletId", hall}}), "Bar");
        QCOMPARE(names({{"parentOutletId", "none"}, {"status", "active"}}), "Hall");
        QCOMPARE(names({{"businessUnitId", "none"}}), "Closed Hall");
        QCOMPARE(names({{"businessUnitId", north}, {"roots", "true"}}), "Bar");
        QCOMPARE(names({{"businessUnitId", north}, {"roots", "true"}, {"asOf", day(5)}}), "Hall");

        const HttpReply roots =
            owner.get("/outlets", {{"siteId", site}, {"roots", "true"}, {"total", "true"}});
        QCOMPARE(roots.list().at(0)["childCount"].toInt(), 1);
        QCOMPARE(roots.meta().value("total").toInt(), 2);
        const HttpReply units = owner.get("/business-units", {{"countOutlets", "all"}, {"asOf", day(5)}});
        QCOMPARE(units.list().at(0)["outletCount"].toInt(), 2);
        QCOMPARE(units.meta().value("unassignedOutlets").toInt(), 1);
    }

    void aSitesOutletsArePagedNewestFirst()
    {
        const Caller owner = newOwner();
        const QString site = addSite(owner);
        const QString older = addOutlet(owner, {{"siteId", site}});
        const QString newer = addOutlet(owner, {{"siteId", site}});
        addOutlet(owner);
        owner.post("/outlets/" + older + "/deactivation").expect(200);

        const QString path = "/sites/" + site + "/outlets";
        const HttpReply first = owner.get(path, {{"limit", "1"}});
        const QString cursor = first.meta().value("page")["next"].toString();
        const HttpReply second = owner.get(path, {{"limit", "1"}, {"after", cursor}});
        QCOMPARE(first.list().at(0)["outletId"].toString(), newer);
        QCOMPARE(second.list().at(0)["outletId"].toString(), older);
        QVERIFY(second.meta().value("page")["next"].isNull());
        QCOMPARE(owner.get("/sites/" + addSite(owner) + "/outlets", {{"after", cursor}}).status, 400);
        QCOMPARE(newOwner().get(path).outcome(), NotFound);
    }
};

ORGDESK_TEST(StructureReadTest)

} // namespace orgdesk::test

#include "StructureReadTest.moc"
