#include "api/server/audit/AuditFilter.h"

#include "api/contract/QtVersions.h"

namespace orgdesk::server {
namespace {

constexpr qsizetype MaxActionListLength = 4000;

// A date stands for the whole of that day, in UTC.
QDateTime boundOf(const Field &field, int daysPastDate)
{
    const bool isDate = field.text().size() <= qsizetype(sizeof "YYYY-MM-DD");
    return isDate ? field.date().addDays(daysPastDate).startOfDay(Utc) : field.instant();
}

QByteArrayList conditionsOnAnyRecord(const Request &request, const AuditValueBinder &bind)
{
    QByteArrayList conditions;
    if (const auto actions = request.query("action").optionalText(MaxActionListLength)) {
        // Only a single value lets the index give the order too.
        conditions << (actions->contains(u',') ? "r.action = ANY (" + bind(actions->split(u',')) + ")"
                                               : "r.action = " + bind(*actions));
    }
    if (const Field outcome = request.query("outcome"); outcome.hasValue())
        conditions << "r.outcome = '" + outcome.oneOf({"success", "denied"}).toLatin1() + "'";
    if (const auto kind = request.query("targetKind").optionalText())
        conditions << "r.target_kind = " + bind(*kind);
    if (const auto target = request.query("targetId").optionalId<AnyId>())
        conditions << "r.target_id = " + bind(*target);
    if (const Field from = request.query("from"); from.hasValue())
        conditions << "r.occurred_at >= " + bind(boundOf(from, 0));
    if (const Field to = request.query("to"); to.hasValue())
        conditions << "r.occurred_at < " + bind(boundOf(to, 1));
    return conditions;
}

} // namespace

QByteArrayList auditConditions(const Request &request, const AuditValueBinder &bind)
{
    QByteArrayList conditions = conditionsOnAnyRecord(request, bind);
    if (const auto actor = request.query("actorId").optionalId<AnyId>())
        conditions << "r.actor_identity_id = (SELECT audit.person_of(" + bind(*actor) + "))";
    if (request.query("bySupport").flag())
        conditions << "audit.is_by_support(r.actor_identity_id, r.membership_id, r.impersonation_id)";
    if (const auto involved = request.query("involving").optionalId<AnyId>())
        conditions << "r.id IN (SELECT audit.records_involving(" + bind(*involved) + "))";
    return conditions;
}

QByteArrayList platformLogConditions(const Request &request, const AuditValueBinder &bind)
{
    QByteArrayList conditions = conditionsOnAnyRecord(request, bind);
    if (const auto actor = request.query("actorId").optionalId<IdentityId>())
        conditions << "r.actor_identity_id = " + bind(*actor);
    if (const auto organization = request.query("organizationId").optionalId<OrganizationId>())
        conditions << "r.about_organization_id = " + bind(*organization);
    return conditions;
}

} // namespace orgdesk::server
