#include "api/server/organization/Elements.h"

#include "api/contract/problems/OrganizationProblems.h"
#include "api/server/organization/StructureVersion.h"

namespace orgdesk::server {
namespace {

QByteArray columnsOf(const ElementValues &values)
{
    QByteArrayList columns;
    for (const ElementValue &value : values)
        columns.append(value.column);
    return columns.join(", ");
}

// A query that gives the values, bound as one JSON parameter $2, their columns' types.
QByteArray typedValues(const ElementKind &kind, const ElementValues &values)
{
    return columnsOf(values) + " FROM json_populate_record(NULL::" + kind.table + ", $2)";
}

QJsonObject byColumn(const ElementValues &values)
{
    QJsonObject object;
    for (const ElementValue &value : values)
        object.insert(QString::fromLatin1(value.column), value.value);
    return object;
}

Json selectElement(TenantTransaction &tx, const ElementKind &kind, AnyId id, const char *locking)
{
    const Rows rows =
        tx.query("SELECT " + kind.json() + " FROM " + kind.table + " e WHERE e.id = $1" + locking, {id});
    if (rows.isEmpty())
        throw Problem(problems::StructureNotFound);
    return rows.one().json();
}

ElementValues readEdits(const ElementKind &kind, const Request &request)
{
    QStringList editable;
    for (const Attribute &attribute : kind.attributes) {
        if (attribute.editable)
            editable.append(attribute.field);
    }
    const Fields body = request.body(editable);
    if (body.isEmpty())
        throw Problem::invalid(editable.first(),
                               QT_TRANSLATE_NOOP("Problem", "Send at least one value to change."));

    ElementValues values;
    for (const Attribute &attribute : kind.attributes) {
        if (const Field field = body[attribute.field]; field.isPresent())
            values.append({attribute.field, attribute.column, attribute.read(field)});
    }
    return values;
}

void addStatusRoute(RouteTable &routes, const ElementKind &kind, const char *suffix, const QString &status,
                    const AuditAction &action)
{
    routes.addTenant(kind.command(suffix, action), [&kind, status, &action](TenantTransaction &tx,
                                                                            const Request &request) {
        const AnyId id = kind.idIn(request);
        admitStructureWrite(tx, request);
        return Response::ok(changeElement(tx, kind, id, {{"status", "status", status}}, action));
    });
}

} // namespace

Fields registrationBody(const ElementKind &kind, const Request &request, const QStringList &moreFields)
{
    QStringList fields = moreFields;
    for (const Attribute &attribute : kind.attributes)
        fields.append(attribute.field);
    return request.body(fields);
}

ElementValues readRegistration(const ElementKind &kind, const Fields &body)
{
    ElementValues values;
    for (const Attribute &attribute : kind.attributes)
        values.append({attribute.field, attribute.column, attribute.read(body[attribute.field])});
    return values;
}

AnyId insertElement(TenantTransaction &tx, const ElementKind &kind, const ElementValues &values)
{
    return tx
        .query(QByteArray("INSERT INTO ") + kind.table + " (organization_id, " + columnsOf(values)
                   + ") SELECT $1, " + typedValues(kind, values) + " RETURNING id",
               {tx.organizationId(), byColumn(values)})
        .one()
        .id<AnyId>();
}

void recordRegistration(TenantTransaction &tx, const ElementKind &kind, AnyId id, const ElementValues &values)
{
    AuditRecord record = kind.record(kind.registered, id);
    for (const ElementValue &value : values) {
        if (!value.value.isNull())
            record.changes.append({.attribute = kind.auditAttribute(value.column), .after = value.value});
    }
    recordAudit(tx, record);
}

Json describeElement(TenantTransaction &tx, const ElementKind &kind, AnyId id)
{
    return selectElement(tx, kind, id, "");
}

QJsonObject lockElement(TenantTransaction &tx, const ElementKind &kind, AnyId id)
{
    // Not FOR UPDATE, which would also hold up every foreign key that names the row.
    return selectElement(tx, kind, id, " FOR NO KEY UPDATE").toObject();
}

Json changeElement(TenantTransaction &tx, const ElementKind &kind, AnyId id, const ElementValues &values,
                   const AuditAction &action)
{
    const QJsonObject stored = lockElement(tx, kind, id);
    ElementValues changed = values;
    changed.removeIf([&stored](const ElementValue &value) { return stored[value.field] == value.value; });
    if (changed.isEmpty())
        return stored;

    AuditRecord record = kind.record(action, id);
    for (const ElementValue &value : std::as_const(changed))
        record.changes.append({kind.auditAttribute(value.column), stored[value.field], value.value});

    Json element =
        tx.query(QByteArray("UPDATE ") + kind.table + " e SET (" + columnsOf(changed) + ") = (SELECT "
                     + typedValues(kind, changed) + ") WHERE e.id = $1 RETURNING " + kind.json(),
                 {id, byColumn(changed)})
            .one()
            .json();
    recordAudit(tx, record);
    return element;
}

void addRegistrationRoute(RouteTable &routes, const ElementKind &kind)
{
    routes.addTenant(structureCommand("POST", kind.path, {kind.registered}),
                     [&kind](TenantTransaction &tx, const Request &request) {
                         const ElementValues values = readRegistration(kind, registrationBody(kind, request));
                         admitStructureWrite(tx, request);
                         const AnyId id = insertElement(tx, kind, values);
                         recordRegistration(tx, kind, id, values);
                         return Response::created(describeElement(tx, kind, id));
                     });
}

void addChangeRoutes(RouteTable &routes, const ElementKind &kind)
{
    routes.addTenant(
        structureCommand("PATCH", kind.elementPath(), {kind.updated, kind.auditKind, kind.idField}),
        [&kind](TenantTransaction &tx, const Request &request) {
            const AnyId id = kind.idIn(request);
            const ElementValues values = readEdits(kind, request);
            admitStructureWrite(tx, request);
            return Response::ok(changeElement(tx, kind, id, values, kind.updated));
        });
    addStatusRoute(routes, kind, "/deactivation", "inactive", kind.deactivated);
    addStatusRoute(routes, kind, "/reactivation", "active", kind.reactivated);
}

} // namespace orgdesk::server
