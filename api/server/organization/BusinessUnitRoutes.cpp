#include "api/contract/actions/OrganizationActions.h"
#include "api/contract/problems/OrganizationProblems.h"
#include "api/server/organization/Elements.h"
#include "api/server/organization/OrganizationModule.h"
#include "api/server/organization/StructureVersion.h"

namespace orgdesk::server {
namespace {

constexpr qsizetype MaxVerticals = 20;

struct UnitVertical
{
    AnyId unitId;
    QString code;
    QString status = {}; // null if it was never activated
};

QString readVerticalCode(const Field &field)
{
    static const QRegularExpression form("^[a-z][a-z0-9_]{1,79}$");
    return field.matching(form, QT_TRANSLATE_NOOP("Problem", "Use a vertical's code, such as restaurant."));
}

QStringList readVerticalCodes(const Field &field)
{
    QStringList codes;
    for (const Field &entry : field.isPresent() ? field.list(0, MaxVerticals) : QList<Field>())
        codes.append(readVerticalCode(entry));
    if (codes.removeDuplicates() > 0)
        field.refuse(QT_TRANSLATE_NOOP("Problem", "Name each vertical once."));
    return codes;
}

void recordVertical(TenantTransaction &tx, const UnitVertical &vertical, const AuditAction &action,
                    const QString &status)
{
    const QJsonValue before = vertical.status.isNull() ? QJsonValue() : QJsonValue(vertical.status);
    recordAudit(tx, businessUnitKind().record(
                        action, vertical.unitId,
                        {{"organization.business_unit.vertical." + vertical.code, before, status}}));
}

void turnOn(TenantTransaction &tx, const UnitVertical &vertical)
{
    tx.enqueue(R"(
        INSERT INTO organization.business_unit_verticals (organization_id, business_unit_id, vertical_code)
        VALUES ($1, $2, $3)
        ON CONFLICT (business_unit_id, vertical_code) DO UPDATE SET status = 'active', disabled_at = NULL)",
               {tx.organizationId(), vertical.unitId, vertical.code});
    recordVertical(tx, vertical, actions::BusinessUnitVerticalActivated, "active");
}

void turnOff(TenantTransaction &tx, const UnitVertical &vertical)
{
    tx.enqueue("SELECT organization.lock_verticals()");
    tx.enqueue(R"(
        UPDATE organization.business_unit_verticals SET status = 'inactive', disabled_at = reference.now()
        WHERE business_unit_id = $1 AND vertical_code = $2)",
               {vertical.unitId, vertical.code});
    recordVertical(tx, vertical, actions::BusinessUnitVerticalDeactivated, "inactive");
}

UnitVertical lockVertical(TenantTransaction &tx, const Request &request)
{
    UnitVertical vertical{businessUnitKind().idIn(request),
                          readVerticalCode(request.pathValue("verticalCode"))};
    admitStructureWrite(tx, request);
    if (lockElement(tx, businessUnitKind(), vertical.unitId).value("status") != "active")
        throw Problem(problems::VerticalUnavailable);

    const std::optional<Row> stored = tx.query("SELECT status FROM organization.business_unit_verticals "
                                               "WHERE business_unit_id = $1 AND vertical_code = $2",
                                               {vertical.unitId, vertical.code})
                                          .first();
    if (stored)
        vertical.status = stored->text();
    return vertical;
}

QJsonObject describeVertical(const UnitVertical &vertical, const QString &status)
{
    return {
        {"businessUnitId", vertical.unitId.toJson()}, {"verticalCode", vertical.code}, {"status", status}};
}

Response activateVertical(TenantTransaction &tx, const Request &request)
{
    const UnitVertical vertical = lockVertical(tx, request);
    if (vertical.status != "active")
        turnOn(tx, vertical);
    return Response::json(vertical.status.isNull() ? 201 : 200, describeVertical(vertical, "active"));
}

Response deactivateVertical(TenantTransaction &tx, const Request &request)
{
    const UnitVertical vertical = lockVertical(tx, request);
    if (vertical.status == "active")
        turnOff(tx, vertical);
    return Response::ok(describeVertical(vertical, "inactive"));
}

Response registerBusinessUnit(TenantTransaction &tx, const Request &request)
{
    const ElementKind &kind = businessUnitKind();
    const Fields body = registrationBody(kind, request, {"verticalCodes"});
    const ElementValues values = readRegistration(kind, body);
    const QStringList verticalCodes = readVerticalCodes(body["verticalCodes"]);

    admitStructureWrite(tx, request);
    const AnyId id = insertElement(tx, kind, values);
    recordRegistration(tx, kind, id, values);
    for (const QString &code : verticalCodes)
        turnOn(tx, {id, code});
    return Response::created(describeElement(tx, kind, id));
}

} // namespace

void addBusinessUnitRoutes(RouteTable &routes)
{
    const ElementKind &kind = businessUnitKind();
    routes.addTenant(structureCommand("POST", kind.path, {kind.registered}), registerBusinessUnit);
    routes.addTenant(
        kind.command("/verticals/{verticalCode}/activation", actions::BusinessUnitVerticalActivated),
        activateVertical);
    routes.addTenant(
        kind.command("/verticals/{verticalCode}/deactivation", actions::BusinessUnitVerticalDeactivated),
        deactivateVertical);
}

} // namespace orgdesk::server
