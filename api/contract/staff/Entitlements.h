// What one organization's subscription and overrides entitle it to.
#pragma once

#include "api/contract/Id.h"

#include <QDateTime>
#include <QJsonObject>

#include <optional>

namespace orgdesk {

using OverrideId = Id<struct OverrideTag>;

// Empty is unlimited.
using LimitValue = std::optional<int>;

LimitValue limitValueFromJson(const QJsonValue &value);
QJsonValue limitValueToJson(LimitValue value);

// When something ends. An invalid time is null: it does not.
QJsonValue endToJson(const QDateTime &end);

inline constexpr auto SeatLimitCode = "identity.active_memberships";

struct Entitlements
{
    struct Override
    {
        OverrideId id; // Null when the plan applies as it is.
        QString reason;
        QDateTime expiresAt;
    };

    struct Limit
    {
        QString code;
        QString name;
        LimitValue value;
        LimitValue planValue;
        std::optional<int> used; // Known only for the limits that Orgdesk itself counts.
        Override exception;
    };

    struct Capability
    {
        QString code;
        QString name;
        bool isEnabled = false;
        bool isInPlan = false;
        Override exception;
    };

    QString planName;
    int versionNumber = 0;
    QString status; // active, suspended or lapsed
    QDateTime startedAt;
    QDateTime lapsesAt;
    QList<Limit> limits;
    QList<Capability> capabilities;

    static Entitlements fromJson(const QJsonObject &json);
};

} // namespace orgdesk
