// What staff offer: plans by version, the markets, and the codes that plans and roles are made of.
#pragma once

#include "api/contract/staff/Entitlements.h"

#include <QMap>
#include <QStringList>

namespace orgdesk {

using PlanId = Id<struct PlanTag>;
using PlanVersionId = Id<struct PlanVersionTag>;

struct PlanVersion
{
    PlanVersionId id;
    PlanId planId;
    QString planCode;
    QString planName;
    int number = 0;
    QString status; // draft, published or retired
    QStringList capabilityCodes;
    QMap<QString, LimitValue> limits;
    int publicMarkets = 0;
    int staffMarkets = 0;
    int organizations = 0;

    // The versions of one plan, newest first.
    static QList<PlanVersion> ofPlan(const QJsonObject &plan);
};

// How a version is to be offered.
struct OfferingTerms
{
    QString countryCode; // Empty for every market.
    QString audience;    // public or staff
    bool isPaused = false;
    QDateTime availableUntil;
};

struct Market
{
    QString countryCode;
    bool isOpen = false;
    QStringList planNames;

    static Market fromJson(const QJsonObject &json);
};

struct CatalogCode
{
    enum class Kind { Permission, Capability, Limit };

    Kind kind = Kind::Permission;
    QString code;
    QString name;
    bool isDeprecated = false;
    bool isDelegable = true;

    // The kind's name in paths and in the catalogue: "capabilities".
    static QString collectionOf(Kind kind);
    static QList<CatalogCode> ofCatalog(const QJsonObject &catalog);
};

} // namespace orgdesk
