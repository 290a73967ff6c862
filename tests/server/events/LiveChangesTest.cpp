#include "tests/support/EventStream.h"
#include "tests/support/Fixtures.h"

#include <QTest>

#include <list>

namespace orgdesk::test {

class LiveChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void theCatalogueNamesEachEventWithItsTopics()
    {
        QMap<QString, QStringList> topics;
        for (const QJsonValue type : Caller().get("/event-types").expect(200).list())
            topics.insert(type["eventType"].toString(), type["topics"].toVariant().toStringList());
        QCOMPARE(topics.value("identity.invitation.accepted"), QStringList({"invitations", "team"}));
        QCOMPARE(topics.value("organization.outlet.opened"), QStringList{"structure"});
        QVERIFY(!topics.contains("platform.staff.added"));
    }

    void aStreamNamesOnlyTheKindAndOnlyForItsTenant()
    {
        const Caller owner = newOwner();
        const Caller other = newOwner();
        EventStream stream(owner);
        EventStream otherStream(other);
        owner.post("/brands", {{"code", "secret"}, {"name", "Secret"}}).expect(201);
        QVERIFY(stream.announces("structure"));
        QVERIFY(!stream.soFar().contains("ecret"));

        invite(other, newEmail()).expect(201);
        QVERIFY(otherStream.announces("invitations"));
        QVERIFY(!otherStream.soFar().contains("structure"));
    }

    void streamsHoldNoWorker()
    {
        const Caller owner = newOwner();
        std::list<EventStream> streams;
        while (streams.size() < 20)
            streams.emplace_back(owner);
        addBrand(owner);
        for (EventStream &stream : streams)
            QVERIFY(stream.announces("structure"));
    }

    void aStreamEndsWithTheMembershipOrTheSession()
    {
        const Caller owner = newOwner();
        const Caller member = hire(owner);
        EventStream memberStream(member);
        EventStream ownerStream(owner);
        owner.post("/memberships/" + member.membershipId + "/suspension").expect(200);
        QVERIFY(memberStream.ends());
        QCOMPARE(member.get("/changes").outcome(), "403 tenant.context_rejected");
        QVERIFY(ownerStream.announces("team"));

        owner.remove("/session").expect(204);
        QVERIFY(ownerStream.ends());
    }
};
ORGDESK_TEST(LiveChangesTest)

} // namespace orgdesk::test

#include "LiveChangesTest.moc"
