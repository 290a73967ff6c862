// One element of an organization's structure, of any kind. Fields that its kind lacks are empty.
#pragma once

#include "api/contract/Id.h"

#include <QJsonObject>
#include <QStringList>

namespace orgdesk {

enum class StructureKind { LegalEntity, BusinessUnit, Brand, Site, SalesChannel, Outlet };

enum class StructureStatus { Active, Inactive, Archived };

// "/legal-entities"
QString collectionPath(StructureKind kind);
// "legalEntityId": in its own body, in an outlet's, and as a filter of outlets.
QString idFieldOf(StructureKind kind);
// "legalName"
QString nameFieldOf(StructureKind kind);

struct StructureElement
{
    StructureKind kind = StructureKind::Outlet;
    AnyId id{};
    QString code{};
    QString name{};
    StructureStatus status = StructureStatus::Active;
    int outletCount = 0; // When the list was asked to count them.

    QString tradeName{};
    QString countryCode{};
    QStringList verticalCodes{};
    QString channelKind{};
    QString timezone{};
    QString address{};
    QString city{};
    QString region{};
    QString postalCode{};
    QString coordinates{};

    bool isActive() const { return status == StructureStatus::Active; }

    static StructureElement fromJson(StructureKind kind, const QJsonObject &json);
};

} // namespace orgdesk
