#include "api/contract/QtVersions.h"
#include "tests/server/access/RandomOrganization.h"
#include "tests/support/TeamFixtures.h"

#include <QTest>

namespace orgdesk::test {

using namespace std::chrono_literals;

class AccessPropertyTest : public QObject
{
    Q_OBJECT

    using Grant = ReferenceModel::Grant;
    static constexpr int HorizonDays = 8; // beyond every date that a random command names

    std::unique_ptr<TestServer> m_server;

    // ORGDESK_SEEDS=50 tries more organizations.
    static void addSeeds()
    {
        QTest::addColumn<quint32>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("ORGDESK_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << quint32(seed);
    }

    static QStringList sorted(QStringList list)
    {
        list.sort();
        return list;
    }

    static QString pathText(const QString &memberId, const QJsonValue &path)
    {
        return QStringList{memberId, path["roleCode"].toString(), path["via"]["id"].toString()}.join(u' ');
    }

    static QStringList pathTexts(const QList<Grant> &grants)
    {
        QStringList texts;
        for (const Grant &grant : grants)
            texts.append(QStringList{grant.memberId, grant.roleCode, grant.placeId}.join(u' '));
        return sorted(texts);
    }

    static QStringList viewOfOutlet(const Caller &owner, const QString &outletId, QDate day)
    {
        QueryValues query;
        if (day.isValid())
            query["asOf"] = day.toString(Qt::ISODate);
        QStringList texts;
        for (const QJsonObject &row : owner.all("/outlets/" + outletId + "/access", query))
            texts.append(pathText(row["membershipId"].toString(), row));
        return sorted(texts);
    }

    // The organization as it stood when that day ended at the outlet's site.
    static ReferenceModel modelAtEndOf(QDate day, const QString &outletId,
                                       const QList<ReferenceModel> &history)
    {
        const QDateTime end =
            day.addDays(1).startOfDay(Utc).addSecs(-history.last().outlets[outletId].utcOffset);
        ReferenceModel found;
        for (const ReferenceModel &model : history) {
            if (model.now < end)
                found = model;
        }
        return found;
    }

    static void compareOutletViews(RandomOrganization &world, const QList<ReferenceModel> &history)
    {
        for (const QString &outletId : std::as_const(world.outlets)) {
            const QDate today = world.model.today(outletId);
            QCOMPARE(viewOfOutlet(world.owner, outletId, {}),
                     pathTexts(world.model.grantsAt(outletId, today)));
            for (const int days : {-1, -2 - world.below(3), world.below(HorizonDays)}) {
                const QDate day = today.addDays(days);
                QCOMPARE(viewOfOutlet(world.owner, outletId, day),
                         pathTexts(modelAtEndOf(day, outletId, history).grantsAt(outletId, day)));
            }
        }
    }

    static void compareMemberView(RandomOrganization &world, const QString &memberId)
    {
        QStringList shown;
        for (const QJsonObject &outlet : world.owner.all("/memberships/" + memberId + "/access")) {
            for (const QJsonValue path : outlet["roles"].toArray())
                shown.append(pathText(memberId, path) + outlet["outletId"].toString());
        }
        QStringList expected;
        for (const QString &outletId : std::as_const(world.outlets)) {
            for (const QString &path :
                 pathTexts(world.model.grantsAt(outletId, world.model.today(outletId)))) {
                if (path.startsWith(memberId))
                    expected.append(path + outletId);
            }
        }
        QCOMPARE(sorted(shown), sorted(expected));
    }

    static void compareDecisions(RandomOrganization &world, const QString &memberId, QSet<QString> &seen)
    {
        Sql &sql = world.sql;
        sql.runScript("BEGIN");
        sql.query(R"(SELECT set_config('app.identity_id', identity_id::text, true),
                            identity.set_tenant(organization_id, id) FROM identity.memberships WHERE id = $1)",
                  {memberId});
        const server::Rows decisions = sql.query(R"(
            SELECT permission, outlet, platform.authorize_operation(permission, NULL, outlet)
            FROM unnest($1::text[]) permission, unnest($2::uuid[]) outlet)",
                                                 {RandomOrganization::Permissions, world.outlets});
        sql.commit();

        for (const server::Row &row : decisions) {
            const QString expected = world.model.decide(memberId, row.text(0), row.text(1));
            QCOMPARE(row.text(2), expected);
            if (seen.contains(expected) && !world.chance(expected == "permission_missing" ? 20 : 4))
                continue;
            seen.insert(expected);
            const HttpReply explained =
                world.owner.get("/memberships/" + memberId + "/access-decision",
                                {{"permissionCode", row.text(0)}, {"outletId", row.text(1)}});
            QCOMPARE(explained.text("decision"), expected);
            QCOMPARE(explained.text("reason") == "granted", expected == "allowed");
            QVERIFY(expected != "allowed" || !explained.data().value("roles").toArray().isEmpty());
        }
    }

    // The first day, from the outlet's today, on which its place in the structure or anyone's roles differ.
    static QDate firstDifference(const ReferenceModel &before, const ReferenceModel &after,
                                 const QString &outletId)
    {
        const auto facts = [&](const ReferenceModel &model, QDate day) {
            QStringList all = model.places(outletId, day) + model.ancestors(outletId);
            all.append(QString::number(model.outlets[outletId].isActive));
            for (const Grant &grant : model.grants) {
                if (grant.isUsable && (!grant.endsOn.isValid() || grant.endsOn >= day))
                    all.append(grant.scopeId);
            }
            return sorted(all);
        };
        const QDate today = after.today(outletId);
        for (QDate day = today; day < today.addDays(HorizonDays); day = day.addDays(1)) {
            if (facts(before, day) != facts(after, day))
                return day;
        }
        return today;
    }

    static QStringList impactEntries(const QJsonValue &list)
    {
        QStringList entries;
        for (const QJsonValue entry : list.toArray()) {
            entries.append(QStringList{entry["membershipId"].toString(), entry["outletId"].toString(),
                                       entry["roleCode"].toString()}
                               .join(u' '));
        }
        return sorted(entries);
    }

    static void compareImpact(const QJsonValue &impact, const ReferenceModel &before,
                              const ReferenceModel &after)
    {
        const QDate effectiveOn = QDate::fromString(impact["effectiveOn"].toString(), Qt::ISODate);
        QStringList gained;
        QStringList lost;
        for (const QString &outletId : after.outlets.keys()) {
            const QDate day = firstDifference(before, after, outletId);
            const QDate dayBefore = day == after.today(outletId) ? before.today(outletId) : day;
            const QStringList had = before.accessAt(outletId, dayBefore);
            const QStringList has = after.accessAt(outletId, day);
            gained += without(has, had);
            lost += without(had, has);
            QVERIFY(had == has || !effectiveOn.isValid()
                    || (effectiveOn <= day && day > after.today(outletId)));
        }
        QCOMPARE(impactEntries(impact["gained"]), sorted(gained));
        QCOMPARE(impactEntries(impact["lost"]), sorted(lost));
        QCOMPARE(impact["gainedTotal"].toInteger(), gained.size());
        QCOMPARE(impact["lostTotal"].toInteger(), lost.size());
    }

    static bool holdsAt(const ReferenceModel &model, const QString &memberId, const QString &permission,
                        const QString &outletId, QDate day)
    {
        return std::ranges::any_of(model.grants, [&](const Grant &grant) {
            return grant.memberId == memberId && grant.permissions.contains(permission)
                   && model.covers(grant, outletId, day);
        });
    }

    // A role given at an outlet stays when the outlet leaves the area, and one given at a unit follows the
    // unit.
    static void verifyContained(const ReferenceModel &before, const ReferenceModel &after,
                                const QString &delegateId)
    {
        if (before.grants == after.grants && before.outlets == after.outlets)
            return;
        for (const QString &outletId : after.outlets.keys()) {
            const QDate today = after.today(outletId);
            for (QDate day = today; day < today.addDays(HorizonDays); day = day.addDays(1)) {
                const QStringList had = before.accessAt(outletId, day);
                for (const Grant &grant : after.grantsAt(outletId, day)) {
                    if (had.contains(grant.memberId + u' ' + outletId + u' ' + grant.roleCode))
                        continue;
                    QVERIFY2(grant.memberId != delegateId, "the delegate widened their own access");
                    for (const QString &permission :
                         grant.permissions + QStringList{"identity.team.manage"}) {
                        QVERIFY2(holdsAt(before, delegateId, permission, outletId, today)
                                     || holdsAt(before, delegateId, permission, outletId, day),
                                 qPrintable(grant.roleCode + " was gained where the delegate lacks "
                                            + permission));
                    }
                }
            }
        }
    }

    static Caller hireDelegate(RandomOrganization &world, const QString &role)
    {
        QJsonObject area = world.scope();
        while (area == everywhere())
            area = world.scope();
        Caller delegate = hire(world.owner, role, area);
        elevate(delegate);
        world.addMember(delegate.membershipId);
        return delegate;
    }

    static QStringList areaOf(const RandomOrganization &world, const Caller &delegate)
    {
        QStringList places;
        for (const Grant &grant : world.model.grants) {
            if (grant.memberId == delegate.membershipId && !grant.placeId.isEmpty())
                places.append(grant.placeId);
        }
        for (const QString &id : world.outlets) {
            if (holdsAt(world.model, delegate.membershipId, "identity.team.manage", id,
                        world.model.today(id)))
                places.append(id);
        }
        return places;
    }

    HttpReply inviteAndAccept(RandomOrganization &world, const Caller &delegate)
    {
        const QString address = newEmail();
        const QJsonObject body{
            {"identifierType", "email"}, {"identifier", address}, {"roles", QJsonArray{world.offer()}}};
        HttpReply invited = world.run({"POST", "/invitations", body}, delegate);
        if (invited.status == 201) {
            const Caller person = signUp(*m_server, address);
            world.addMember(
                acceptInvitation(person, m_server->tokenSentTo(address)).expect(201).text("membershipId"));
            world.readModel();
        }
        return invited;
    }

private slots:
    void initTestCase() { m_server = std::make_unique<TestServer>(QStringList{"--no-rate-limits"}); }
    void cleanupTestCase() { m_server.reset(); }

    // Each run starts at the same time of day, just past an hour, so that no site's date turns by itself.
    void init()
    {
        const QTime now =
            Sql("owner", *m_server).query("SELECT reference.now()").one().instant().toUTC().time();
        m_server->advanceClock(24h + std::chrono::seconds(now.secsTo(QTime(8, 1))));
    }

    void viewsAndDecisionsAgreeWithTheModel_data() { addSeeds(); }
    void viewsAndDecisionsAgreeWithTheModel()
    {
        QFETCH(quint32, seed);
        RandomOrganization world(*m_server, seed);
        QList<ReferenceModel> history{world.model};
        QSet<QString> decisions;
        for (int round = 0; round < 4 && !QTest::currentTestFailed(); ++round) {
            for (int step = 0; step < 14; ++step)
                world.run(world.anyCommand(), world.owner);
            for (int step = 0; step < 2; ++step)
                world.run(world.closingOrReopening(), world.owner);
            history.append(world.model);
            letTimePass(std::chrono::hours(18 + world.below(18)), {&world.owner});
            world.readModel();

            compareOutletViews(world, history);
            for (const QString &memberId : world.members + QStringList{world.owner.membershipId}) {
                compareMemberView(world, memberId);
                compareDecisions(world, memberId, decisions);
            }
        }
        QVERIFY(decisions.contains("allowed") && decisions.contains("permission_missing"));
    }

    void aPreviewEqualsTheRealDifference_data() { addSeeds(); }
    void aPreviewEqualsTheRealDifference()
    {
        QFETCH(quint32, seed);
        RandomOrganization world(*m_server, seed);
        int changes = 0;
        int laterChanges = 0;
        for (int step = 0; step < 90; ++step) {
            const RandomCommand command = world.chance(20) ? world.timeZoneChange() : world.anyCommand();
            const ReferenceModel before = world.model;
            HttpReply preview = command.sendAs(world.owner, true);
            const HttpReply real = world.run(command, world.owner);
            QCOMPARE(preview.outcome(), real.outcome());
            if (real.status >= 300)
                continue;

            if (command.path == "/outlets") // the outlet that was really opened has another id
                preview.body.replace(preview.text("outletId").toUtf8(), real.text("outletId").toUtf8());
            const QJsonValue impact = preview.meta().value("impact");
            compareImpact(impact, before, world.model);
            QVERIFY2(!QTest::currentTestFailed(), command.toText().constData());
            if (impact["gainedTotal"].toInt() + impact["lostTotal"].toInt() > 0)
                ++(impact["effectiveOn"].isNull() ? changes : laterChanges);
        }
        QVERIFY2(changes >= 10 && laterChanges >= 1, "too few of the commands changed any access");
    }

    void aDelegateGivesNobodyAccessOutsideTheirArea_data() { addSeeds(); }
    void aDelegateGivesNobodyAccessOutsideTheirArea()
    {
        QFETCH(quint32, seed);
        RandomOrganization world(*m_server, seed);
        const QList<Caller> delegates{
            hireDelegate(world, addAreaManagerRole(world.owner)),
            hireDelegate(world, addAreaManagerRole(world.owner, {"sales.orders.take"}))};
        world.readModel();
        int accepted = 0;
        for (int step = 0; step < 150; ++step) {
            const Caller delegate = world.pick(delegates);
            world.favour(areaOf(world, delegate));
            if (world.chance(8)) { // the owner keeps staffing the area and moving its outlets
                const RandomCommand hiring{
                    "POST", "/memberships/" + world.pick(world.members) + "/role-assignments", world.offer()};
                world.run(world.chance(3) ? world.structureCommand() : hiring, world.owner);
            }

            const ReferenceModel before = world.model;
            RandomCommand command = world.chance(12) ? world.structureCommand() : world.teamCommand();
            if (world.chance(25))
                command = {"POST", "/memberships/" + world.pick(world.members) + "/promotion"};
            const bool invites = world.chance(15);
            const HttpReply reply = invites ? inviteAndAccept(world, delegate) : world.run(command, delegate);
            accepted += reply.status < 300 ? 1 : 0;
            verifyContained(before, world.model, delegate.membershipId);
            QVERIFY2(!QTest::currentTestFailed(), invites ? "an invitation" : command.toText().constData());
        }
        QVERIFY2(accepted >= 5, "too few of the delegates' requests were accepted");
    }
};
ORGDESK_TEST(AccessPropertyTest)

} // namespace orgdesk::test

#include "AccessPropertyTest.moc"
