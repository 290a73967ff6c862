#include "api/contract/organization/StructureElement.h"

#include <QJsonArray>

namespace orgdesk {
namespace {

StructureStatus structureStatusOf(const QString &status)
{
    if (status == u"active")
        return StructureStatus::Active;
    return status == u"inactive" ? StructureStatus::Inactive : StructureStatus::Archived;
}

} // namespace

QString collectionPath(StructureKind kind)
{
    static const QStringList paths{"/legal-entities", "/business-units", "/brands",
                                   "/sites",          "/sales-channels", "/outlets"};
    return paths.at(int(kind));
}

QString idFieldOf(StructureKind kind)
{
    static const QStringList fields{"legalEntityId", "businessUnitId", "brandId",
                                    "siteId",        "salesChannelId", "outletId"};
    return fields.at(int(kind));
}

QString nameFieldOf(StructureKind kind)
{
    return kind == StructureKind::LegalEntity ? QStringLiteral("legalName") : QStringLiteral("name");
}

StructureElement StructureElement::fromJson(StructureKind kind, const QJsonObject &json)
{
    StructureElement element{.kind = kind,
                             .id = AnyId::fromJson(json[idFieldOf(kind)]),
                             .code = json["code"].toString(),
                             .name = json[nameFieldOf(kind)].toString(),
                             .status = structureStatusOf(json["status"].toString()),
                             .outletCount = json["outletCount"].toInt(),
                             .tradeName = json["tradeName"].toString(),
                             .countryCode =
                                 json["countryCode"].toString(json["incorporationCountry"].toString()),
                             .verticalCodes = json["verticalCodes"].toVariant().toStringList(),
                             .channelKind = json["channelKind"].toString(),
                             .timezone = json["timezone"].toString(),
                             .address = json["address"].toString(),
                             .city = json["city"].toString(),
                             .region = json["region"].toString(),
                             .postalCode = json["postalCode"].toString()};
    if (json["latitude"].isDouble())
        element.coordinates =
            json["latitude"].toVariant().toString() + ", " + json["longitude"].toVariant().toString();
    return element;
}

} // namespace orgdesk
