// An organization's size and activity at one hour.
#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QVariant>

namespace orgdesk {

struct UsageFigure
{
    QDateTime measuredAt;
    int members = 0;
    int outlets = 0;
    int openInvitations = 0;
    int changes = 0; // in the hour before

    static UsageFigure fromJson(const QJsonObject &json)
    {
        return {json["measuredAt"].toVariant().toDateTime(), json["members"].toInt(), json["outlets"].toInt(),
                json["openInvitations"].toInt(), json["changes"].toInt()};
    }
};

} // namespace orgdesk
