// Reading, registering and changing one element of any kind.
#pragma once

#include "api/server/organization/ElementKind.h"

namespace orgdesk::server {

// A checked value on its way to a column.
struct ElementValue
{
    QString field;
    QByteArray column;
    QJsonValue value;
};
using ElementValues = QList<ElementValue>;

// The body of a request that registers an element; it may also hold `moreFields`.
Fields registrationBody(const ElementKind &kind, const Request &request, const QStringList &moreFields = {});
ElementValues readRegistration(const ElementKind &kind, const Fields &body);

AnyId insertElement(TenantTransaction &tx, const ElementKind &kind, const ElementValues &values);
void recordRegistration(TenantTransaction &tx, const ElementKind &kind, AnyId id,
                        const ElementValues &values);

// Both throw 404 for an element that is unknown or another organization's.
Json describeElement(TenantTransaction &tx, const ElementKind &kind, AnyId id);
QJsonObject lockElement(TenantTransaction &tx, const ElementKind &kind, AnyId id);

// Stores the values that differ, and records them under `action`. With none, it writes nothing.
Json changeElement(TenantTransaction &tx, const ElementKind &kind, AnyId id, const ElementValues &values,
                   const AuditAction &action);

// POST on the collection, for a kind that needs nothing but its attributes.
void addRegistrationRoute(RouteTable &routes, const ElementKind &kind);

// PATCH, deactivation and reactivation.
void addChangeRoutes(RouteTable &routes, const ElementKind &kind);

} // namespace orgdesk::server
