// What the audit trail records about an organization's sign-in rules.
#pragma once

#include "api/contract/actions/AuditAction.h"

namespace orgdesk::actions {

// clang-format off
inline const AuditAction SignInPolicyChanged{"identity.sign_in_policy.changed", Trail::Organization, Topic::Organization,
    QT_TRANSLATE_NOOP("Audit", "Change the sign-in policy"),
    QT_TRANSLATE_NOOP("Audit", "%1 changed the sign-in policy.")};
// clang-format on

} // namespace orgdesk::actions
