#include "api/server/access/Authorization.h"

#include "api/contract/problems/PlatformProblems.h"

namespace orgdesk::server {
namespace {

const QStringList &decisionNames()
{
    static const QStringList names{"tenant_context_missing",
                                   "permission_missing",
                                   "scope_unavailable",
                                   "capability_not_entitled",
                                   "outlet_not_operational",
                                   "vertical_inactive",
                                   "allowed"};
    return names;
}

bool isAbsentOrCode(const std::optional<QString> &code)
{
    constexpr qsizetype MaxCodeLength = 120;
    return !code || (!code->isEmpty() && code->size() <= MaxCodeLength && !code->contains(QChar::Null));
}

} // namespace

Decision authorizeOperation(TenantTransaction &tx, const Operation &operation)
{
    const OutletId outletId = OutletId::fromString(operation.outletId.value_or(QString()));
    if (!isAbsentOrCode(operation.permissionCode) || !isAbsentOrCode(operation.capabilityCode)
        || !isAbsentOrCode(operation.verticalCode) || (operation.outletId && outletId.isNull())) {
        return Decision::PermissionMissing;
    }

    const Rows decision =
        tx.query("SELECT platform.authorize_operation($1, $2, $3, $4)",
                 {operation.permissionCode, operation.capabilityCode, outletId, operation.verticalCode});
    return Decision(decisionNames().indexOf(decision.one().text()));
}

const ProblemCode *refusalFor(Decision decision, const ProblemCode &plainRefusal)
{
    switch (decision) {
    case Decision::Allowed:
        return nullptr;
    case Decision::ScopeUnavailable:
        return &problems::ScopeUnavailable;
    case Decision::CapabilityNotEntitled:
        return &problems::CapabilityNotEntitled;
    case Decision::OutletNotOperational:
        return &problems::OutletNotOperational;
    case Decision::VerticalInactive:
        return &problems::OperationVerticalInactive;
    case Decision::TenantContextMissing:
    case Decision::PermissionMissing:
        break;
    }
    return &plainRefusal;
}

QString decisionName(Decision decision)
{
    return decisionNames().at(int(decision));
}

} // namespace orgdesk::server
