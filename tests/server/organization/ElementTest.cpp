#include "tests/server/organization/StructureFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

// What the five flat kinds and the profile have in common, and the fields that are each one's own.
class ElementTest : public QObject
{
    Q_OBJECT

    Caller m_owner = newOwner();
    Caller m_stranger = newOwner();

    struct Kind
    {
        QString name;
        QString path;
        QString idField;
        QString nameField;
        QJsonObject body;
    };

    static QList<Kind> kinds()
    {
        const auto body = [](QJsonObject fields) {
            fields.insert("code", unique("Code"));
            return fields;
        };
        return {{"legal_entity", "/legal-entities", "legalEntityId", "legalName",
                 body({{"legalName", "Old"}, {"incorporationCountry", "CO"}})},
                {"business_unit", "/business-units", "businessUnitId", "name", body({{"name", "Old"}})},
                {"brand", "/brands", "brandId", "name", body({{"name", "Old"}})},
                {"site", "/sites", "siteId", "name",
                 body({{"name", "Old"}, {"countryCode", "CO"}, {"timezone", "UTC"}})},
                {"sales_channel", "/sales-channels", "salesChannelId", "name",
                 body({{"name", "Old"}, {"channelKind", "kiosk"}})}};
    }

    QString add(const Kind &kind) const
    {
        return m_owner.post(kind.path, kind.body).expect(201).text(kind.idField);
    }

    HttpReply addSiteWith(QJsonObject fields) const
    {
        const QJsonObject usual{
            {"code", unique("s")}, {"name", "Site"}, {"countryCode", "CO"}, {"timezone", "UTC"}};
        for (const QString &key : usual.keys()) {
            if (!fields.contains(key))
                fields.insert(key, usual[key]);
        }
        return m_owner.post("/sites", fields);
    }

private slots:
    void registersRenamesDeactivatesAndReactivatesWithOneRecordEach()
    {
        for (const Kind &kind : kinds()) {
            const QString id = add(kind);
            const QString path = kind.path + '/' + id;
            for (int repeat = 0; repeat < 2; ++repeat)
                QCOMPARE(m_owner.patch(path, {{kind.nameField, " New "}}).expect(200).text(kind.nameField),
                         "New");
            for (int repeat = 0; repeat < 2; ++repeat)
                QCOMPARE(m_owner.post(path + "/deactivation").expect(200).text("status"), "inactive");
            for (int repeat = 0; repeat < 2; ++repeat)
                QCOMPARE(m_owner.post(path + "/reactivation").expect(200).text("status"), "active");
            QCOMPARE(m_owner.get(path).text(kind.nameField), "New");

            const QStringList records = auditOf(id);
            const QString column = kind.nameField == "name" ? QString("name") : QString("legal_name");
            QVERIFY(records.value(0).startsWith(QString("%1.registered %1.code:>%2 %1.%3:>Old")
                                                    .arg(kind.name, kind.body["code"].toString(), column)));
            QCOMPARE(records.mid(1),
                     QStringList({QString("%1.updated %1.%2:Old>New").arg(kind.name, column),
                                  QString("%1.deactivated %1.status:active>inactive").arg(kind.name),
                                  QString("%1.reactivated %1.status:inactive>active").arg(kind.name)}));
        }
    }

    void codeIsTakenInAnyCaseButOnlyWithinTheOrganization()
    {
        for (Kind kind : kinds()) {
            add(kind);
            kind.body["code"] = kind.body["code"].toString().toUpper();
            QCOMPARE(m_owner.post(kind.path, kind.body).outcome(), CodeTaken);
            QCOMPARE(m_stranger.post(kind.path, kind.body).outcome(), "201");
        }
    }

    void whatIdentifiesAnElementCannotBeEdited()
    {
        for (const Kind &kind : kinds()) {
            const QString path = kind.path + '/' + add(kind);
            for (const QString &field :
                 QStringList{"code", "status", "incorporationCountry", "channelKind", "organizationId"})
                QCOMPARE(m_owner.patch(path, {{kind.nameField, "New"}, {field, "CO"}}).outcome(), Invalid);
            QCOMPARE(m_owner.patch(path, {}).outcome(), Invalid);
            QCOMPARE(m_owner.patch(path, {{kind.nameField, " "}}).outcome(), Invalid);
            QCOMPARE(m_owner.post(kind.path + "/not-an-id/deactivation").outcome(), Invalid);
        }
    }

    void anotherOrganizationsElementIsAsGoodAsUnknown()
    {
        for (const Kind &kind : kinds()) {
            const QString id = add(kind);
            for (const QString &path : QStringList{kind.path + '/' + id, kind.path + '/' + unknownId()}) {
                QCOMPARE(m_stranger.get(path).outcome(), NotFound);
                QCOMPARE(m_stranger.patch(path, {{kind.nameField, "Mine"}}).outcome(), NotFound);
                QCOMPARE(m_stranger.post(path + "/deactivation").outcome(), NotFound);
                QCOMPARE(m_stranger.post(path + "/reactivation").outcome(), NotFound);
            }
            QCOMPARE(auditOf(id).size(), 1);
        }
    }

    void aMemberWithoutThePermissionIsRefusedAndRecorded()
    {
        const Caller manager = hire(m_owner, "manager", scopeAt("business_unit", firstUnit(m_owner)));
        for (const Kind &kind : kinds()) {
            const QString id = add(kind);
            const QString path = kind.path + '/' + id;
            QCOMPARE(manager.post(kind.path, kind.body).outcome(), Forbidden);
            QCOMPARE(auditOf(m_owner.organizationId).last(), kind.name + ".registered denied");
            QCOMPARE(manager.get(path).outcome(), Forbidden);
            QCOMPARE(manager.patch(path, {{kind.nameField, "New"}}).outcome(), Forbidden);
            QCOMPARE(manager.post(path + "/deactivation").outcome(), Forbidden);
            QCOMPARE(auditOf(id).mid(1),
                     QStringList({kind.name + ".updated denied", kind.name + ".deactivated denied"}));
        }
        QCOMPARE(manager.patch("/organization", {{"name", "Mine"}}).outcome(), Forbidden);
        QCOMPARE(manager.get("/organization/structure").outcome(), Forbidden);
        QCOMPARE(auditOf(m_owner.organizationId).last(), "profile.updated denied");
    }

    void anArchivedElementIsRefusedInBothDirections()
    {
        const QString brand = addBrand(m_owner);
        Sql("owner").query("UPDATE organization.brands SET status = 'archived' WHERE id = $1", {brand});
        QCOMPARE(m_owner.post("/brands/" + brand + "/deactivation").outcome(), Refused);
        QCOMPARE(m_owner.post("/brands/" + brand + "/reactivation").outcome(), Refused);
    }

    void eachKindChecksItsOwnFields()
    {
        QCOMPARE(
            m_owner
                .post("/legal-entities", {{"code", "x"}, {"legalName", "X"}, {"incorporationCountry", "ZZ"}})
                .outcome(),
            Refused);
        QCOMPARE(m_owner.post("/sales-channels", {{"code", "x"}, {"name", "X"}, {"channelKind", "pigeon"}})
                     .outcome(),
                 Invalid);
        for (const QString &code : QStringList{"-north", "north side", "#57", QString(81, 'a')})
            QCOMPARE(m_owner.post("/business-units", {{"code", code}, {"name", "X"}}).outcome(), Invalid);
        QCOMPARE(m_owner.post("/brands", {{"code", QString(51, 'a')}, {"name", "X"}}).outcome(), Invalid);
    }

    void aTradeNameCanBeSetAndCleared()
    {
        const QString path = "/legal-entities/" + addLegalEntity(m_owner);
        QCOMPARE(m_owner.patch(path, {{"tradeName", "Corner"}}).text("tradeName"), "Corner");
        QCOMPARE(m_owner.patch(path, {{"legalName", "Corner Ltd"}}).text("tradeName"), "Corner");
        QVERIFY(m_owner.patch(path, {{"tradeName", QJsonValue()}})
                    .expect(200)
                    .data()
                    .value("tradeName")
                    .isNull());
    }

    void aSitesZoneCountryAndCoordinatesAreCheckedOnInsertAndUpdate()
    {
        const QString path = "/sites/" + addSite(m_owner);
        const QList<std::pair<QJsonObject, QString>> faults{
            {{{"timezone", "Mars/Olympus"}}, Refused},
            {{{"countryCode", "ZZ"}}, Refused},
            {{{"latitude", 4.6}}, Refused},
            {{{"longitude", -74.1}}, Refused},
            {{{"latitude", 91}, {"longitude", 0}}, Invalid},
            {{{"latitude", 0}, {"longitude", -181}}, Invalid}};
        for (const auto &[fields, outcome] : faults) {
            QCOMPARE(addSiteWith(fields).outcome(), outcome);
            QCOMPARE(m_owner.patch(path, fields).outcome(), outcome);
        }

        const QJsonObject position{{"latitude", 4.710988600000001}, {"longitude", -74.072092}};
        QCOMPARE(m_owner.patch(path, position).data().value("latitude").toDouble(), 4.710988600000001);
        const qint64 version = structureVersion(m_owner);
        m_owner.patch(path, position).expect(200);
        QCOMPARE(structureVersion(m_owner), version);
    }

    void anOldAliasOfAZoneWorks()
    {
        const QString site = addSiteWith({{"timezone", "America/Buenos_Aires"}}).expect(201).text("siteId");
        const QString outlet = addOutlet(m_owner, {{"siteId", site}, {"businessUnitId", firstUnit(m_owner)}});
        QCOMPARE(m_owner.get("/outlets/" + outlet).text("currentBusinessUnitId"), firstUnit(m_owner));
    }

    void theProfileChangesButNotItsCode()
    {
        const Caller owner = newOwner();
        const QJsonObject change{
            {"name", "Harbour Grill"}, {"defaultLocale", "es-CO"}, {"defaultCurrency", "COP"}};
        const QJsonObject answered = owner.patch("/organization", change).expect(200).data();
        QCOMPARE(owner.get("/organization").data(), answered);
        QCOMPARE(answered["name"].toString(), "Harbour Grill");
        owner.patch("/organization", change).expect(200);
        QCOMPARE(auditOf(owner.organizationId).mid(1),
                 QStringList{"profile.updated name:Corner Kitchen>Harbour Grill default_locale:en-US>es-CO"});

        QCOMPARE(owner.patch("/organization", {{"code", "other"}}).outcome(), Invalid);
        QCOMPARE(owner.patch("/organization", {{"defaultLocale", "xx-YY"}}).outcome(),
                 "422 organization.profile_refused");
        QCOMPARE(owner.patch("/organization", {{"defaultCurrency", "ZZZ"}}).outcome(),
                 "422 organization.profile_refused");
        QCOMPARE(owner.get("/organization").data(), answered);
    }
};

ORGDESK_TEST(ElementTest)

} // namespace orgdesk::test

#include "ElementTest.moc"
