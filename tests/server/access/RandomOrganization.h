// A small organization grown from a seed, and random commands for it, of which many will be refused.
#pragma once

#include "tests/server/access/ReferenceModel.h"
#include "tests/support/Caller.h"
#include "tests/support/Sql.h"

#include <QRandomGenerator>

namespace orgdesk::test {

struct RandomCommand
{
    QByteArray method;
    QString path;
    QJsonObject body = {};

    HttpReply sendAs(const Caller &caller, bool isDryRun = false) const;
    QByteArray toText() const;
};

class RandomOrganization
{
public:
    static inline const QStringList Permissions{"identity.team.manage", "sales.orders.take",
                                                "organization.account.manage"};

    RandomOrganization(TestServer &server, quint32 seed);

    RandomCommand structureCommand();
    RandomCommand teamCommand();
    RandomCommand anyCommand() { return chance(2) ? structureCommand() : teamCommand(); }
    RandomCommand closingOrReopening();
    RandomCommand timeZoneChange();
    QJsonObject scope();
    QJsonObject offer();
    // Makes the following scopes mostly ones at these places.
    void favour(const QStringList &placeIds) { m_favoured = placeIds; }

    // Sends the command, and reads the model again.
    HttpReply run(const RandomCommand &command, const Caller &caller);
    void readModel();
    void addMember(const QString &membershipId) { members.append(membershipId); }

    int below(qsizetype limit) { return m_random.bounded(int(limit)); }
    bool chance(int oneIn) { return below(oneIn) == 0; }
    template <typename T>
    T pick(const QList<T> &choices)
    {
        return choices.at(below(choices.size()));
    }

    Sql sql;
    Caller owner;
    QStringList outlets;
    QStringList members; // without the owner
    ReferenceModel model;

private:
    RandomCommand opening();
    RandomCommand assignment();
    QJsonValue someDay();

    QRandomGenerator m_random;
    QMap<QString, QStringList> m_places; // by kind, without the outlets
    QStringList m_roles;
    QStringList m_customRoles;
    QStringList m_favoured;
};

} // namespace orgdesk::test
