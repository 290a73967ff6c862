#include "tests/server/organization/ReferenceStructure.h"
#include "tests/server/organization/StructureFixtures.h"

#include <QRandomGenerator>
#include <QTest>

namespace orgdesk::test {

// Random commands, sent to the server and applied to ReferenceStructure, give the same answers and the same
// state.
class StructurePropertyTest : public QObject
{
    Q_OBJECT

    using Kind = ReferenceStructure::Kind;
    static constexpr int None = ReferenceStructure::None;
    static constexpr int Steps = 250;

    Caller m_owner;
    QRandomGenerator m_random;
    ReferenceStructure m_model;
    QMap<Kind, QStringList> m_ids;
    QHash<int, QStringList> m_periodIds;
    QSet<QString> m_cancelledIds;
    QSet<QString> m_outcomesSeen;

    struct Step
    {
        QString command;
        HttpReply reply;
        int expected;
    };

    int any(Kind kind) { return m_random.bounded(int(m_ids[kind].size())); }
    QString assignments(int outlet)
    {
        return "/outlets/" + m_ids[Kind::Outlet][outlet] + "/business-unit-assignments";
    }
    QJsonValue idOrNull(Kind kind, int number) { return number == None ? QJsonValue() : m_ids[kind][number]; }

    void build()
    {
        m_owner = newOwner();
        m_model = {};
        m_periodIds.clear();
        m_ids = {
            {Kind::Site, {addSite(m_owner, middayZone()), addSite(m_owner, middayZone())}},
            {Kind::Brand, {addBrand(m_owner), addBrand(m_owner)}},
            {Kind::Unit, {addBusinessUnit(m_owner), addBusinessUnit(m_owner), addBusinessUnit(m_owner)}}};
        for (int number = 0; number < 5; ++number) {
            const ReferenceStructure::Outlet outlet{.site = number / 4, .brand = number % 2};
            m_model.outlets.append(outlet);
            m_ids[Kind::Outlet].append(addOutlet(m_owner, {{"siteId", m_ids[Kind::Site][outlet.site]},
                                                           {"brandId", m_ids[Kind::Brand][outlet.brand]}}));
        }
    }

    Step move()
    {
        const int outlet = any(Kind::Outlet);
        const int parent = m_random.bounded(4) == 0 ? None : any(Kind::Outlet);
        return {"move",
                m_owner.post("/outlets/" + m_ids[Kind::Outlet][outlet] + "/re-parenting",
                             {{"parentOutletId", idOrNull(Kind::Outlet, parent)}}),
                m_model.move(outlet, parent)};
    }

    Step changeStatus()
    {
        static const QStringList paths{"/outlets/", "/sites/", "/brands/", "/business-units/"};
        const Kind kind = m_random.bounded(2) == 0 ? Kind::Outlet : Kind(m_random.bounded(1, 4));
        const int number = any(kind);
        const QString path = paths[int(kind)] + m_ids[kind][number];
        if (m_random.bounded(5) < 2)
            return {"deactivate", m_owner.post(path + "/deactivation"), m_model.deactivate(kind, number)};
        return {"reactivate", m_owner.post(path + "/reactivation"), m_model.reactivate(kind, number)};
    }

    Step assign()
    {
        const int outlet = any(Kind::Outlet);
        const int unit = any(Kind::Unit);
        const int from = m_model.today + m_random.bounded(-1, 7);
        QJsonObject body{{"businessUnitId", m_ids[Kind::Unit][unit]}, {"validFrom", day(from)}};
        std::optional<int> until;
        if (const int choice = m_random.bounded(4); choice < 2) {
            until = choice == 0 ? ReferenceStructure::Forever : from + m_random.bounded(6);
            body.insert("validUntil", choice == 0 ? QJsonValue() : day(*until));
        }
        const HttpReply reply = m_owner.post(assignments(outlet), body);
        if (reply.status == 201)
            m_periodIds[outlet].append(reply.text("id"));
        return {"assign", reply, m_model.assign(outlet, unit, from, until)};
    }

    Step cancel()
    {
        const int outlet = any(Kind::Outlet);
        const int count = int(m_periodIds[outlet].size());
        if (count == 0)
            return assign();
        const int period = m_random.bounded(std::max(0, count - 3), count);
        const QString id = m_periodIds[outlet][period];
        const Step step{"cancel", m_owner.post(assignments(outlet) + '/' + id + "/cancellation"),
                        m_cancelledIds.contains(id) ? 200 : m_model.cancel(outlet, period)};
        if (step.expected == 200)
            m_cancelledIds.insert(id);
        return step;
    }

    void compareOn(int date)
    {
        const QList<QJsonObject> rows = m_owner.all("/outlets", {{"asOf", day(date)}, {"sort", "createdAt"}});
        QCOMPARE(rows.size(), m_model.outlets.size());
        for (int outlet = 0; outlet < rows.size(); ++outlet) {
            QCOMPARE(rows[outlet]["parentOutletId"], idOrNull(Kind::Outlet, m_model.outlets[outlet].parent));
            QCOMPARE(rows[outlet]["status"] == "active", m_model.isActive(Kind::Outlet, outlet));
            QCOMPARE(rows[outlet]["currentBusinessUnitId"],
                     idOrNull(Kind::Unit, m_model.unitOn(outlet, date)));
        }
    }

private slots:
    void cleanup() { TestServer::shared().resetClock(); }

    void agreesWithTheModel_data()
    {
        QTest::addColumn<quint32>("seed");
        for (const quint32 seed : {1U, 2U, 3U})
            QTest::addRow("seed %u", seed) << seed;
    }

    void agreesWithTheModel()
    {
        QFETCH(quint32, seed);
        m_random.seed(seed);
        build();
        for (int number = 1; number <= Steps && !QTest::currentTestFailed(); ++number) {
            const int choice = m_random.bounded(10);
            const Step step = choice < 2   ? move()
                              : choice < 5 ? changeStatus()
                              : choice < 8 ? assign()
                                           : cancel();
            QVERIFY2(step.reply.status == step.expected,
                     qPrintable(QString("step %1, %2: %3, not %4")
                                    .arg(number)
                                    .arg(step.command, step.reply.outcome())
                                    .arg(step.expected)));
            m_outcomesSeen.insert(step.command + ' ' + QString::number(step.expected));
            compareOn(m_model.today + m_random.bounded(-2, 12));
            if (number % 50 == 0) {
                m_model.today += 3;
                TestServer::shared().advanceClock(std::chrono::days(3));
                signIn(m_owner);
            }
        }
        for (int date = -1; date < m_model.today + 15; ++date)
            compareOn(date);
    }

    void theRunsReachedEveryOutcome()
    {
        QStringList seen = m_outcomesSeen.values();
        seen.sort();
        QCOMPARE(seen.join(", "),
                 "assign 200, assign 201, assign 400, assign 409, assign 422, cancel 200, cancel 409, "
                 "deactivate 200, deactivate 409, move 200, move 422, reactivate 200, reactivate 422");
    }
};

ORGDESK_TEST(StructurePropertyTest)

} // namespace orgdesk::test

#include "StructurePropertyTest.moc"
