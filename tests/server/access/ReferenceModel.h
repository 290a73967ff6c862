// Who has access where, worked out the slow and obvious way from an organization's plain rows. It knows
// nothing of the history tables or of the SQL that answers the same questions.
#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace orgdesk::test {

class Sql;

struct ReferenceModel
{
    struct Period
    {
        QString id;
        QString kind;
        QString placeId;
        QDate from;
        QDate until;

        bool operator==(const Period &) const = default;
    };

    struct Outlet
    {
        QString brandId;
        QString siteId;
        QString parentId;
        bool isActive = true;
        int utcOffset = 0;
        QList<Period> periods;

        bool operator==(const Outlet &) const = default;
    };

    // A role at one place.
    struct Grant
    {
        QString assignmentId;
        QString scopeId;
        QString memberId;
        QString roleCode;
        QStringList permissions;
        QString placeId; // empty for the whole organization
        bool includesDescendants = false;
        QDate endsOn;
        bool isUsable = true; // neither its member nor its role is out of use

        bool operator==(const Grant &) const = default;
    };

    static ReferenceModel read(Sql &sql, const QString &organizationId);

    QDate today(const QString &outletId) const;
    QStringList ancestors(const QString &outletId) const;
    // The outlet itself and the brand, site, unit and entity that it belongs to.
    QStringList places(const QString &outletId, QDate day) const;
    // Whether the grant would apply there if the outlet were open.
    bool covers(const Grant &grant, const QString &outletId, QDate day) const;
    QList<Grant> grantsAt(const QString &outletId, QDate day) const;
    // "member outlet role", sorted, each once.
    QStringList accessAt(const QString &outletId, QDate day) const;
    QString decide(const QString &memberId, const QString &permission, const QString &outletId) const;

    QDateTime now;
    QMap<QString, Outlet> outlets;
    QMap<QString, bool> memberIsActive;
    QList<Grant> grants;
};

// What is in `these` and not in `those`.
QStringList without(QStringList these, const QStringList &those);

} // namespace orgdesk::test
