#include "api/contract/organization/Outlet.h"

#include <QJsonArray>

namespace orgdesk {

bool Outlet::canMoveInside(const Outlet &other) const
{
    return other.site.id == site.id && other.id != id && other.id != parent.id
           && !other.ancestorIds.contains(id) && (other.isActive() || !isActive());
}

Outlet Outlet::fromJson(const QJsonObject &json)
{
    const auto place = [&json](const QString &idField, const QString &nameField) {
        return NamedPlace{AnyId::fromJson(json[idField]), json[nameField].toString()};
    };
    QList<AnyId> ancestorIds;
    for (const QJsonValue ancestor : json["ancestorIds"].toArray())
        ancestorIds.append(AnyId::fromJson(ancestor));

    return {StructureElement::fromJson(StructureKind::Outlet, json),
            StructureElement::fromJson(StructureKind::Site, json["site"].toObject()),
            place("brandId", "brandName"),
            place("parentOutletId", "parentName"),
            place("currentBusinessUnitId", "businessUnitName"),
            place("currentLegalEntityId", "legalEntityName"),
            ancestorIds,
            QDate::fromString(json["today"].toString(), Qt::ISODate),
            json["childCount"].toInt()};
}

} // namespace orgdesk
