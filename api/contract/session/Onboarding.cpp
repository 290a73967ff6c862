#include "api/contract/session/Onboarding.h"

#include <QJsonArray>

namespace orgdesk {

MyOrganization MyOrganization::fromJson(const QJsonObject &json)
{
    return {OrganizationId::fromJson(json["organizationId"]), json["code"].toString(),
            json["name"].toString()};
}

OfferedPlan OfferedPlan::fromJson(const QJsonObject &json)
{
    const QString code = json["planCode"].toString();
    const QJsonValue seats = json["limits"]["identity.active_memberships"];
    return {PlanOfferingId::fromJson(json["planOfferingId"]), code, json["planName"].toString(code),
            seats.isDouble() ? std::optional(seats.toInt()) : std::nullopt};
}

QJsonObject NewOrganization::toJson() const
{
    return {{"code", code},
            {"name", name},
            {"countryCode", countryCode},
            {"defaultCurrency", currency},
            {"defaultLocale", locale},
            {"businessUnit", QJsonObject{{"code", businessUnitCode}, {"name", businessUnitName}}},
            {"verticalCodes", QJsonArray::fromStringList(verticalCodes)},
            {"planOfferingId", planOfferingId.toJson()}};
}

JoinOffer JoinOffer::fromJson(const QJsonObject &json)
{
    JoinOffer offer{json["organizationName"].toString(),
                    json["identifier"].toString(),
                    {},
                    QDateTime::fromString(json["expiresAt"].toString(), Qt::ISODateWithMs)};
    for (const QJsonValue role : json["roles"].toArray())
        offer.roles.append(
            {role["code"].toString(), role["name"].toString(), role["scope"]["name"].toString()});
    return offer;
}

} // namespace orgdesk
