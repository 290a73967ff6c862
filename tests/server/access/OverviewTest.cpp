#include "api/contract/access/Overview.h"
#include "tests/server/access/AccessFixtures.h"
#include "tests/support/Sql.h"

#include <QTest>

namespace orgdesk::test {

using namespace std::chrono_literals;

class OverviewTest : public QObject
{
    Q_OBJECT

    Caller m_owner;

    static Overview overviewOf(const Caller &caller)
    {
        return Overview::fromJson(caller.get("/overview").expect(200).data());
    }

    static QStringList subjects(const Caller &caller, const QString &kind)
    {
        return valuesOf(caller.get("/overview/concerns", {{"kind", kind}}).expect(200).list(), "subjectId");
    }

private slots:
    void init() { m_owner = newOwner(); }

    void aNewOrganizationHasOnlyItsSingleOwner()
    {
        const Overview overview = overviewOf(m_owner);
        QCOMPARE(overview.ownerTotal, 1);
        QVERIFY(overview.attention.isEmpty());
        QVERIFY(!overview.isShortOfSeats());
        hireCoOwner(m_owner);
        QCOMPARE(overviewOf(m_owner).ownerTotal, 2);
    }

    void findsOpenOutletsWithoutAnEntityAUnitOrAManager()
    {
        const QString unit = addBusinessUnit(m_owner);
        const QString withUnit = addOutlet(m_owner, {{"businessUnitId", unit}});
        const QString withEntity = addOutlet(m_owner, {{"legalEntityId", addLegalEntity(m_owner)}});
        m_owner.post("/outlets/" + addOutlet(m_owner) + "/deactivation").expect(200);
        QCOMPARE(subjects(m_owner, "outlets_without_legal_entity"), QStringList{withUnit});
        QCOMPARE(subjects(m_owner, "outlets_without_business_unit"), QStringList{withEntity});
        QCOMPARE(subjects(m_owner, "outlets_without_manager").size(), 2);

        addMemberWithRole(m_owner, addAreaManagerRole(m_owner), scopeAt("business_unit", unit));
        const Caller manager = addMemberWithRole(m_owner, "manager", scopeAt("outlet", withEntity));
        QCOMPARE(subjects(m_owner, "outlets_without_manager"), QStringList());
        m_owner.post(memberPath(manager, "suspension")).expect(200);
        QCOMPARE(subjects(m_owner, "outlets_without_manager"), QStringList{withEntity});
    }

    void countsAllAndNamesTheFirstThree()
    {
        for (const char *name : {"Quay", "Airport", "Mall", "Beach"})
            addOutlet(m_owner, {{"name", name}});
        const Attention item = overviewOf(m_owner).attention.value(0);
        QCOMPARE(item.kind, Attention::Kind::OutletsWithoutBusinessUnit);
        QCOMPARE(item.total, 4);
        QCOMPARE(item.first.size(), 3);
        QCOMPARE(item.first.last().name, "Mall");
    }

    void warnsOfAnAssignmentOnlyIfItEndsSoonAndNothingFollows()
    {
        const QString north = addBusinessUnit(m_owner);
        const auto assign = [&](const QString &outlet, const QJsonObject &terms) {
            m_owner.post("/outlets/" + outlet + "/business-unit-assignments", terms).expect(201);
            return outlet;
        };
        const QString ending =
            assign(addOutlet(m_owner), {{"businessUnitId", north}, {"validUntil", isoDay(10)}});
        assign(addOutlet(m_owner), {{"businessUnitId", north}, {"validUntil", isoDay(60)}});
        assign(addOutlet(m_owner, {{"businessUnitId", north}}),
               {{"businessUnitId", addBusinessUnit(m_owner)}, {"validFrom", isoDay(10)}});

        QCOMPARE(subjects(m_owner, "assignments_ending"), QStringList{ending});
        QCOMPARE(overviewOf(m_owner).attention.value(0).first.value(0).lastDay, serverDay(9));
    }

    void warnsOfRolesThatEndWithinTwoWeeks()
    {
        addSite(m_owner);
        const Caller seasonal = addMemberWithRole(m_owner, "cashier", everywhere(), serverDay(7));
        addMemberWithRole(m_owner, "cashier", everywhere(), serverDay(40));
        QCOMPARE(subjects(m_owner, "roles_ending"), QStringList{seasonal.membershipId});
    }

    void tellsFailedInvitationsFromExpiringOnes()
    {
        const auto deliverOne = [&] {
            const QString address = newEmail();
            const QString id = invite(m_owner, address).expect(201).text("invitationId");
            TestServer::shared().tokenSentTo(address);
            return id;
        };
        const QString unanswered = deliverOne();
        const QString failed = deliverOne();
        QVERIFY(eventually([&] {
            return Sql("owner")
                       .query(
                           R"(UPDATE identity.security_outbox_messages SET publication_state = 'dead_lettered'
                                         WHERE invitation_id = $1 AND publication_state = 'published')",
                           {failed})
                       .affected()
                   == 1;
        }));
        QCOMPARE(subjects(m_owner, "invitations_expiring"), QStringList());

        letTimePass(6 * 24h, {&m_owner});
        QCOMPARE(subjects(m_owner, "invitations_expiring"), QStringList{unanswered});
        QCOMPARE(subjects(m_owner, "invitations_failed"), QStringList{failed});
    }

    void openInvitationsCountTowardsRunningOutOfSeats()
    {
        addBareMembers(m_owner, 16);
        QVERIFY(!overviewOf(m_owner).isShortOfSeats());
        invite(m_owner, newEmail()).expect(201);
        QVERIFY(overviewOf(m_owner).isShortOfSeats());
    }

    void anAreaManagerHearsOnlyOfTheirOwnPeople()
    {
        const QString own = addOutlet(m_owner);
        const Caller manager = hire(m_owner, addAreaManagerRole(m_owner), scopeAt("outlet", own));
        const Caller inside = addMemberWithRole(m_owner, "cashier", scopeAt("outlet", own), serverDay(3));
        addMemberWithRole(m_owner, "cashier", scopeAt("outlet", addOutlet(m_owner)), serverDay(3));

        const Overview overview = overviewOf(manager);
        QCOMPARE(overview.outletTotal, 1);
        QCOMPARE(overview.memberTotal, 2);
        QCOMPARE(overview.attention.size(), 1);
        QCOMPARE(subjects(manager, "roles_ending"), QStringList{inside.membershipId});
        QCOMPARE(subjects(manager, "outlets_without_legal_entity"), QStringList());
        QCOMPARE(hire(m_owner).get("/overview").outcome(), "403 identity.action_forbidden");
    }
};
ORGDESK_TEST(OverviewTest)

} // namespace orgdesk::test

#include "OverviewTest.moc"
