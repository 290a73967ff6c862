#include "api/contract/staff/Entitlements.h"

#include <QJsonArray>

namespace orgdesk {
namespace {

Entitlements::Override overrideFromJson(const QJsonValue &json)
{
    return {OverrideId::fromJson(json["overrideId"]), json["reasonText"].toString(),
            QDateTime::fromString(json["expiresAt"].toString(), Qt::ISODateWithMs)};
}

} // namespace

LimitValue limitValueFromJson(const QJsonValue &value)
{
    return value.isDouble() ? LimitValue(value.toInt()) : std::nullopt;
}

QJsonValue limitValueToJson(LimitValue value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue endToJson(const QDateTime &end)
{
    return end.isValid() ? QJsonValue(end.toUTC().toString(Qt::ISODate)) : QJsonValue();
}

Entitlements Entitlements::fromJson(const QJsonObject &json)
{
    const QJsonValue subscription = json["subscription"];
    Entitlements entitlements;
    entitlements.planName = subscription["planName"].toString();
    entitlements.versionNumber = subscription["versionNumber"].toInt();
    entitlements.status = subscription["status"].toString();
    entitlements.startedAt = QDateTime::fromString(subscription["startedAt"].toString(), Qt::ISODateWithMs);
    entitlements.lapsesAt = QDateTime::fromString(subscription["lapsesAt"].toString(), Qt::ISODateWithMs);
    for (const QJsonValue &limit : json["limits"].toArray()) {
        entitlements.limits.append({limit["code"].toString(), limit["name"].toString(),
                                    limitValueFromJson(limit["value"]),
                                    limitValueFromJson(limit["planValue"]), limitValueFromJson(limit["used"]),
                                    overrideFromJson(limit["override"])});
    }
    for (const QJsonValue &capability : json["capabilities"].toArray()) {
        entitlements.capabilities.append({capability["code"].toString(), capability["name"].toString(),
                                          capability["enabled"].toBool(), capability["inPlan"].toBool(),
                                          overrideFromJson(capability["override"])});
    }
    return entitlements;
}

} // namespace orgdesk
