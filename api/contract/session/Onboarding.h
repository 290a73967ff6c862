// What a person needs on the way into an organization: those they have, a new one, or an invitation.
#pragma once

#include "api/contract/Id.h"

#include <QDateTime>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace orgdesk {

struct MyOrganization
{
    OrganizationId id;
    QString code;
    QString name;

    static MyOrganization fromJson(const QJsonObject &json);
};

struct OfferedPlan
{
    PlanOfferingId id;
    QString code;
    QString name;
    std::optional<int> seats;

    static OfferedPlan fromJson(const QJsonObject &json);
};

struct NewOrganization
{
    QString code;
    QString name;
    QString countryCode;
    QString currency;
    QString locale;
    QString businessUnitCode;
    QString businessUnitName;
    QStringList verticalCodes;
    PlanOfferingId planOfferingId;

    QJsonObject toJson() const;
};

// What an invitation's link offers.
struct JoinOffer
{
    struct Role
    {
        QString code;
        QString name;
        QString place;
    };

    QString organizationName;
    QString maskedIdentifier;
    QList<Role> roles;
    QDateTime expiresAt;

    static JoinOffer fromJson(const QJsonObject &json);
};

} // namespace orgdesk
