#include "tests/server/spreadsheets/SheetFixtures.h"

#include <QTest>

namespace orgdesk::test {

class ExportTest : public QObject
{
    Q_OBJECT

    Caller m_owner;
    QString m_plain;
    QString m_kiosk;
    const QStringList m_awkwardNames{
        "=1+1", "+57 300", "- Ridge", "@home", "'=quoted", "a;=2+2", "Tom & \"Ann\", <Café>"};

    QByteArray exported(const QString &list, QueryValues query = {}, const QString &format = "csv") const
    {
        query.insert("format", format);
        return m_owner.get("/exports/" + list, query).expect(200).body;
    }

    static QStringList column(const QByteArray &file, const QString &header)
    {
        const Cells rows = cellsOf(file);
        QStringList values;
        for (const QStringList &row : rows.sliced(1))
            values << row.value(rows.first().indexOf(header));
        return values;
    }

private slots:
    void initTestCase()
    {
        m_owner = newOwner();
        const QString site = m_owner
                                 .post("/sites", {{"code", "s"},
                                                  {"name", "Mall"},
                                                  {"countryCode", "CO"},
                                                  {"timezone", "America/Bogota"},
                                                  {"postalCode", "00120"},
                                                  {"latitude", 0.00001},
                                                  {"longitude", -74.0812345678901}})
                                 .expect(201)
                                 .text("siteId");
        m_plain = addOutlet(m_owner, {{"code", "007"},
                                      {"name", "Plain"},
                                      {"siteId", site},
                                      {"legalEntityId", addLegalEntity(m_owner)}});
        m_kiosk = addOutlet(
            m_owner, {{"code", "008"}, {"name", "Kiosk"}, {"siteId", site}, {"parentOutletId", m_plain}});
        m_owner.post("/outlets/" + m_kiosk + "/deactivation").expect(200);
        for (qsizetype index = 0; index < m_awkwardNames.size(); ++index)
            addOutlet(m_owner, {{"code", "x" + QString::number(index)}, {"name", m_awkwardNames[index]}});
        m_owner
            .post("/outlets/" + m_plain + "/legal-entity-assignments",
                  {{"legalEntityId", addLegalEntity(m_owner)}, {"validFrom", "2999-03-01"}})
            .expect(201);
        hire(m_owner, "cashier", scopeAt("outlet", m_plain));
    }

    void outletsImportAgainUnchanged()
    {
        for (const QString &format : QStringList{"csv", "xlsx"}) {
            const QByteArray file = exported("outlets", {}, format);
            QCOMPARE(column(file, "name").sliced(2), m_awkwardNames);
            QCOMPARE(countsOf(upload(m_owner, "outlets", file)), "0/0/9");
        }
    }

    void outletsImportIntoAnotherOrganization()
    {
        const Caller other = foundOrganization(m_owner);
        QCOMPARE(countsOf(upload(other, "outlets", exported("outlets"))), "9/0/0");
        const auto outlets = outletsByCode(other);
        QCOMPARE(outlets["008"]["parentName"], "Plain");
        QCOMPARE(outlets["x0"]["name"], "=1+1");
        QCOMPARE(column(other.get("/exports/assignments").body, "status").count("scheduled"), 0);
    }

    void teamImportsAgainUnchanged()
    {
        const QByteArray file = exported("team", {}, "xlsx");
        QCOMPARE(countsOf(upload(m_owner, "team", file)), "0/0/2");
    }

    void exportsFollowTheFiltersOfTheirLists()
    {
        QCOMPARE(column(exported("outlets", {{"status", "inactive"}}), "code"), QStringList{"008"});
        QCOMPARE(column(exported("outlets", {{"q", "plain"}}), "code"), QStringList{"007"});
        QCOMPARE(column(exported("team", {{"roleId", roleId(m_owner, "cashier")}}), "outlet"),
                 QStringList{"007"});
        QCOMPARE(column(exported("assignments", {{"outletId", m_plain}}), "status"),
                 (QStringList{"current", "scheduled"}));
        QCOMPARE(column(exported("assignments", {{"outletId", m_kiosk}}), "status"), QStringList());

        const QByteArray audit = exported("audit", {{"action", "organization.outlet.deactivated"}});
        QCOMPARE(column(audit, "target"), QStringList{"Kiosk"});
        QCOMPARE(column(audit, "changes"), QStringList{"organization.outlet.status: active → inactive"});
    }

    void exportsNeedThePermissionOfTheirLists()
    {
        const Caller cashier = hire(foundOrganization(m_owner));
        for (const QString &list : QStringList{"outlets", "team", "assignments", "audit"})
            QCOMPARE(cashier.get("/exports/" + list).status, 403);
        QCOMPARE(m_owner.get("/exports/outlets", {{"format", "pdf"}}).outcome(),
                 "400 foundation.validation_failed");
    }

    void libreOfficeOpensTextAsTextAndDatesAsDates()
    {
        for (const QString &format : QStringList{"csv", "xlsx"}) {
            const QByteArray flat = throughLibreOffice(exported("outlets", {}, format), format, "fods");
            QVERIFY(flat.contains("=1+1</text:p>"));
            QVERIFY(flat.contains(R"(office:value="-74.0812345678901")"));
            QVERIFY(!flat.contains("table:formula"));
        }
        QVERIFY(throughLibreOffice(exported("assignments", {}, "xlsx"), "xlsx", "fods")
                    .contains(R"(office:date-value="2999-03-01")"));
    }

    void workbookSavedAgainByLibreOfficeImportsUnchanged()
    {
        const QByteArray saved = throughLibreOffice(exported("outlets", {}, "xlsx"), "xlsx", "xlsx");
        QCOMPARE(countsOf(upload(m_owner, "outlets", saved)), "0/0/9");
    }
};
ORGDESK_TEST(ExportTest)

} // namespace orgdesk::test

#include "ExportTest.moc"
