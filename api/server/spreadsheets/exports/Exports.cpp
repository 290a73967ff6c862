#include "api/server/spreadsheets/exports/Exports.h"

#include "api/server/audit/AuditFilter.h"
#include "api/server/organization/OutletFilter.h"
#include "api/server/plumbing/routing/Route.h"
#include "api/server/spreadsheets/engine/Catalog.h"
#include "api/server/spreadsheets/engine/Download.h"
#include "api/server/spreadsheets/exports/ExportQuery.h"
#include "api/server/spreadsheets/outlets/OutletFields.h"
#include "api/server/team/MemberFilter.h"

namespace orgdesk::server {

namespace {

// By id, the name of each element, or its code where an import could not tell the name from another's.
QHash<QString, QString> referencesTo(TenantTransaction &tx, const QByteArrayList &tables)
{
    QHash<QString, QString> references;
    for (const QByteArray &table : tables) {
        const Catalog catalog = Catalog::load(tx, table);
        for (const Element &element : catalog.elements())
            references.insert(element.id.toString(), catalog.referenceTo(element));
    }
    return references;
}

Response exportOutlets(TenantTransaction &tx, const Request &request)
{
    const QList<SheetColumn> columns = outletColumns() << SheetColumn{"status", 10};
    Download download(request, "outlets", columns);
    const OutletFilter filter(tx, request);
    const auto references = referencesTo(tx, {"brands", "legal_entities", "business_units"});

    ExportQuery query;
    const QByteArray source = filter.source(query.binder());
    const QByteArray sql = R"(
        SELECT o.code, o.name, o.brand_id, s.code,
               (SELECT p.code FROM organization.outlets p WHERE p.id = o.parent_outlet_id),
               o.legal_entity_id, o.business_unit_id, )"
                           + siteColumns("s.").join(',').toLatin1() + R"(, o.status
        FROM )" + source + R"( o
        JOIN organization.sites s ON s.id = o.site_id
        WHERE )" + filter.condition("o", query.binder())
                           + " ORDER BY o.code";
    query.forEachRow(tx, sql, [&](const Row &row) {
        QStringList cells = textsOf(row, columns.size());
        for (const int field : {OutletField::Brand, OutletField::LegalEntity, OutletField::BusinessUnit})
            cells[field] = references.value(cells[field], cells[field]);
        download.addRow(cells);
    });
    return download.finish();
}

Response exportAssignments(TenantTransaction &tx, const Request &request)
{
    const QList<SheetColumn> columns{{"outlet", 14},
                                     {"outletName", 32},
                                     {"kind", 14},
                                     {"assignedTo", 32},
                                     {"validFrom", 13, SheetColumn::Date},
                                     {"validUntil", 13, SheetColumn::Date},
                                     {"status", 12},
                                     {"recordedAtUtc", 20, SheetColumn::Instant}};
    Download download(request, "assignments", columns);
    const OutletFilter filter(tx, request);

    ExportQuery query;
    const auto bind = query.binder();
    const QByteArray source = filter.source(bind);
    QByteArray condition = filter.condition("o", bind);
    if (const auto outlet = request.query("outletId").optionalId<OutletId>())
        condition += " AND o.id = " + bind(*outlet);
    if (const Field kind = request.query("kind"); kind.hasValue())
        condition += " AND a.kind = " + bind(kind.oneOf({"legal_entity", "business_unit"}));

    const QByteArray sql = R"(
        SELECT o.code, o.name, a.kind,
               (SELECT t.name FROM organization.assignment_targets t WHERE t.kind = a.kind AND t.id = a.target_id),
               a.valid_from, a.valid_until,
               CASE WHEN a.status <> 'active' THEN a.status WHEN a.valid_from > o.today THEN 'scheduled'
                    WHEN a.valid_until <= o.today THEN 'ended' ELSE 'current' END, )"
                           + asInstant("a.created_at") + " FROM " + source + R"( o
        JOIN organization.outlet_assignments a ON a.outlet_id = o.id
        WHERE )" + condition
                           + " ORDER BY o.code, a.kind DESC, a.valid_from, a.created_at";
    query.forEachRow(tx, sql, [&](const Row &row) { download.addRow(textsOf(row, columns.size())); });
    return download.finish();
}

// A row for each role at each place, in the columns that the team import reads.
Response exportTeam(TenantTransaction &tx, const Request &request)
{
    const QList<SheetColumn> columns{{"name", 26},
                                     {"email", 32},
                                     {"phone", 18},
                                     {"role", 18},
                                     {"outlet", 14},
                                     {"site", 14},
                                     {"businessUnit", 16},
                                     {"legalEntity", 16},
                                     {"brand", 14},
                                     {"placeName", 30},
                                     {"withNestedOutlets", 12},
                                     {"lastDay", 13, SheetColumn::Date},
                                     {"status", 12},
                                     {"joinedAtUtc", 20, SheetColumn::Instant}};
    Download download(request, "team", columns);
    ExportQuery query;
    const QByteArray sql = R"(
        SELECT m.display_name,
               jsonb_path_query_first(m.identifiers, '$[*] ? (@.type == "email")') ->> 'value',
               jsonb_path_query_first(m.identifiers, '$[*] ? (@.type == "phone")') ->> 'value',
               held.role, CASE held.kind WHEN 'outlet' THEN held.code WHEN 'organization' THEN '*' END,
               CASE held.kind WHEN 'site' THEN held.code END,
               CASE held.kind WHEN 'business_unit' THEN held.code END,
               CASE held.kind WHEN 'legal_entity' THEN held.code END, CASE held.kind WHEN 'brand' THEN held.code END,
               held.name, CASE WHEN held.include_descendants THEN 'yes' END, held.ends_on, m.status, )"
                           + asInstant("m.joined_at") + R"(
        FROM identity.memberships m
        LEFT JOIN LATERAL (
            SELECT r.name AS role, s.kind, s.include_descendants, a.ends_on, p.code, p.name
            FROM identity.role_assignments a
            JOIN identity.roles r ON r.id = a.role_id
            JOIN identity.access_scopes s ON s.role_assignment_id = a.id
            LEFT JOIN LATERAL (SELECT code, name FROM identity.places WHERE kind = s.kind AND id = s.place_id LIMIT 1) p
                ON true
            WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())
            OFFSET 0) held ON true
        WHERE )" + memberCondition(tx, request, query.binder())
                           + " ORDER BY m.sort_name, m.id, held.role, held.code";
    query.forEachRow(tx, sql, [&](const Row &row) { download.addRow(textsOf(row, columns.size())); });
    return download.finish();
}

// name: Old → New; city: Lima
QString changesAsText(const QJsonArray &changes)
{
    QStringList parts;
    for (const QJsonValue change : changes) {
        const auto side = [&](const QString &name) {
            const QJsonValue value = change[name + "Name"].isString() ? change[name + "Name"] : change[name];
            return value.isArray() ? value.toVariant().toStringList().join(", ")
                                   : value.toVariant().toString();
        };
        const QString before = side("before");
        parts.append(change["attribute"].toString() + ": " + (before.isEmpty() ? before : before + " → ")
                     + side("after"));
    }
    return parts.join("; ");
}

Response exportAudit(TenantTransaction &tx, const Request &request)
{
    Download download(request, "audit",
                      {{"occurredAtUtc", 20, SheetColumn::Instant},
                       {"action", 38},
                       {"outcome", 10},
                       {"actor", 24},
                       {"bySupport", 11},
                       {"onBehalfOf", 20},
                       {"targetKind", 26},
                       {"target", 30},
                       {"changes", 80},
                       {"reason", 30},
                       {"targetId", 38},
                       {"requestId", 38}});
    ExportQuery query;
    QByteArrayList conditions = auditConditions(request, query.binder());
    conditions.append("r.organization_id = " + query.binder()(tx.organizationId()));
    const QByteArray sql = "SELECT " + asInstant("r.occurred_at")
                           + ", audit.describe_record(r.id) FROM audit.records r WHERE "
                           + conditions.join(" AND ") + " ORDER BY r.position DESC";
    query.forEachRow(tx, sql, [&](const Row &row) {
        const QJsonValue record = row.json(1).toObject();
        download.addRow({row.text(0), record["action"].toString(), record["outcome"].toString(),
                         record["actor"]["name"].toString(),
                         record["actor"]["isSupport"].toBool() ? QString("yes") : QString(),
                         record["onBehalfOf"]["name"].toString(), record["target"]["kind"].toString(),
                         record["target"]["name"].toString(), changesAsText(record["changes"].toArray()),
                         record["reason"].toString(), record["target"]["id"].toString(),
                         record["requestId"].toString()});
    });
    return download.finish();
}

Route exportForOwners(const char *path, const QStringList &filters)
{
    return {.method = "GET",
            .path = path,
            .query = filters + QStringList{"format"},
            .permission = permissions::AccountManage,
            .lane = Lane::Bulk};
}

} // namespace

void addExportRoutes(RouteTable &routes)
{
    routes.addTenant(exportForOwners("/exports/outlets", OutletFilter::parameters()), exportOutlets);
    routes.addTenant(exportForOwners("/exports/assignments", OutletFilter::parameters() << "outletId"
                                                                                        << "kind"),
                     exportAssignments);
    routes.addTenant(exportForOwners("/exports/audit", AuditFilters), exportAudit);
    routes.addTenant({.method = "GET",
                      .path = "/exports/team",
                      .query = MemberFilters + QStringList{"format"},
                      .permission = permissions::TeamManage,
                      .permissionAnywhere = true,
                      .refusal = &problems::IdentityActionForbidden,
                      .lane = Lane::Bulk},
                     exportTeam);
}

} // namespace orgdesk::server
