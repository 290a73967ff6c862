// Who would gain and who would lose access by a command, as its dry run tells.
#pragma once

#include <QDate>
#include <QJsonObject>

namespace orgdesk {

struct Impact
{
    // A member's role, at one outlet or more.
    struct Line
    {
        QString memberName{};
        QString roleCode{};
        QString roleName{};
        QString outletName{}; // One of them.
        int outletTotal = 0;
    };

    struct Summary
    {
        int memberTotal = 0;
        int lineTotal = 0;
        QList<Line> lines{}; // The first, by name.
    };

    QDate effectiveOn{}; // Invalid when it takes effect at once.
    Summary gained{};
    Summary lost{};

    // Takes in the impact of a command about other members.
    void add(const Impact &other);

    static Impact fromJson(const QJsonObject &json);
};

} // namespace orgdesk
