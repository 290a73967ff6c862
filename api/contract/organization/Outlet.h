// An outlet as reads describe it: with its site, and with the unit and the entity that it has on the date
// asked for.
#pragma once

#include "api/contract/organization/StructureElement.h"

#include <QDate>

namespace orgdesk {

// Something that an outlet refers to. The id is null for nothing.
struct NamedPlace
{
    AnyId id{};
    QString name{};
};

struct Outlet : StructureElement
{
    StructureElement site;
    NamedPlace brand;
    NamedPlace parent;
    NamedPlace businessUnit;
    NamedPlace legalEntity;
    QList<AnyId> ancestorIds;
    QDate today; // At its site.
    int childCount = 0;

    // For StructureKind::LegalEntity or BusinessUnit.
    const NamedPlace &assigned(StructureKind to) const
    {
        return to == StructureKind::LegalEntity ? legalEntity : businessUnit;
    }

    // Whether the rules of the tree let it move there, from somewhere else.
    bool canMoveInside(const Outlet &other) const;

    static Outlet fromJson(const QJsonObject &json);
};

} // namespace orgdesk
