#include "api/contract/staff/Plans.h"

#include <QJsonArray>

namespace orgdesk {

QList<PlanVersion> PlanVersion::ofPlan(const QJsonObject &plan)
{
    QList<PlanVersion> versions;
    for (const QJsonValue &json : plan["versions"].toArray()) {
        PlanVersion &version = versions.emplaceBack();
        version.id = PlanVersionId::fromJson(json["planVersionId"]);
        version.planId = PlanId::fromJson(plan["planId"]);
        version.planCode = plan["code"].toString();
        version.planName = plan["name"].toString();
        version.number = json["versionNumber"].toInt();
        version.status = json["status"].toString();
        version.capabilityCodes = json["capabilityCodes"].toVariant().toStringList();
        version.publicMarkets = json["publicMarkets"].toInt();
        version.staffMarkets = json["staffMarkets"].toInt();
        version.organizations = json["organizations"].toInt();
        const QJsonObject limits = json["limits"].toObject();
        for (auto limit = limits.begin(); limit != limits.end(); ++limit)
            version.limits.insert(limit.key(), limitValueFromJson(limit.value()));
    }
    return versions;
}

Market Market::fromJson(const QJsonObject &json)
{
    return {json["countryCode"].toString(), json["status"] == "active",
            json["planNames"].toVariant().toStringList()};
}

QString CatalogCode::collectionOf(Kind kind)
{
    return QStringList{"permissions", "capabilities", "limits"}.at(int(kind));
}

QList<CatalogCode> CatalogCode::ofCatalog(const QJsonObject &catalog)
{
    QList<CatalogCode> codes;
    for (const Kind kind : {Kind::Permission, Kind::Capability, Kind::Limit}) {
        for (const QJsonValue &json : catalog[collectionOf(kind)].toArray()) {
            codes.append({kind, json["code"].toString(), json["name"].toString(),
                          json["status"] == "deprecated", json["delegable"].toBool(true)});
        }
    }
    return codes;
}

} // namespace orgdesk
