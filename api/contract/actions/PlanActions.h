// What the audit trail records about plans and entitlements.
#pragma once

#include "api/contract/actions/AuditAction.h"

namespace orgdesk::actions {

// clang-format off
inline const AuditAction SubscriptionPlanChanged{"platform.subscription.plan_changed", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Change the plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 moved the organization to the plan %3."), {"plan_offering_id"},
    QT_TRANSLATE_NOOP("Audit", "%1 changed when the subscription lapses.")};
inline const AuditAction SubscriptionSuspended{"platform.subscription.suspended", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Suspend the subscription"),
    QT_TRANSLATE_NOOP("Audit", "%1 suspended the subscription.")};
inline const AuditAction SubscriptionReactivated{"platform.subscription.reactivated", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Reactivate the subscription"),
    QT_TRANSLATE_NOOP("Audit", "%1 reactivated the subscription.")};
inline const AuditAction LimitOverrideSet{"platform.limit_override.set", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Override a limit"),
    QT_TRANSLATE_NOOP("Audit", "%1 overrode the limit “%3”."), {"limit_code"}};
inline const AuditAction LimitOverrideRevoked{"platform.limit_override.revoked", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "End the override of a limit"),
    QT_TRANSLATE_NOOP("Audit", "%1 ended the override of the limit “%3”."), {"limit_code"}};
inline const AuditAction CapabilityOverrideGranted{"platform.capability_override.granted", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Grant a capability"),
    QT_TRANSLATE_NOOP("Audit", "%1 granted the capability “%3”."), {"capability_code"}};
inline const AuditAction CapabilityOverrideDenied{"platform.capability_override.denied", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "Withhold a capability"),
    QT_TRANSLATE_NOOP("Audit", "%1 withheld the capability “%3”."), {"capability_code"}};
inline const AuditAction CapabilityOverrideRevoked{"platform.capability_override.revoked", Trail::Both, Topic::Plan,
    QT_TRANSLATE_NOOP("Audit", "End the override of a capability"),
    QT_TRANSLATE_NOOP("Audit", "%1 ended the override of the capability “%3”."), {"capability_code"}};
inline const AuditAction MarketOpened{"platform.market.opened", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Open a market"),
    QT_TRANSLATE_NOOP("Audit", "%1 opened the market %3."), {"country_code"}};
inline const AuditAction MarketClosed{"platform.market.closed", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Close a market"),
    QT_TRANSLATE_NOOP("Audit", "%1 closed the market %3."), {"country_code"}};
inline const AuditAction PermissionDeclared{"platform.permission.declared", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Declare a permission"),
    QT_TRANSLATE_NOOP("Audit", "%1 declared the permission “%3”."), {"permission_code"}};
inline const AuditAction CapabilityDeclared{"platform.capability.declared", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Declare a capability"),
    QT_TRANSLATE_NOOP("Audit", "%1 declared the capability “%3”."), {"capability_code"}};
inline const AuditAction LimitDeclared{"platform.limit.declared", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Declare a limit"),
    QT_TRANSLATE_NOOP("Audit", "%1 declared the limit “%3”."), {"limit_code"}};
inline const AuditAction CapabilityDeprecated{"platform.capability.deprecated", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Deprecate a capability"),
    QT_TRANSLATE_NOOP("Audit", "%1 deprecated the capability “%3”."), {"capability_code"}};
inline const AuditAction LimitDeprecated{"platform.limit.deprecated", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Deprecate a limit"),
    QT_TRANSLATE_NOOP("Audit", "%1 deprecated the limit “%3”."), {"limit_code"}};
inline const AuditAction PlanCreated{"platform.plan.created", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Create a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 created the plan %2.")};
inline const AuditAction PlanVersionDrafted{"platform.plan_version.drafted", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Draft a version of a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 drafted %2.")};
inline const AuditAction PlanVersionCapabilityAttached{"platform.plan_version.capability_attached", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Add a capability to a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 added the capability “%3” to %2."), {"capability_code"}};
inline const AuditAction PlanVersionCapabilityRemoved{"platform.plan_version.capability_removed", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Remove a capability from a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 removed the capability “%3” from %2."), {"capability_code"}};
inline const AuditAction PlanVersionLimitSet{"platform.plan_version.limit_set", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Set a limit of a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 set the limit “%3” of %2."), {"limit_code"}};
inline const AuditAction PlanVersionPublished{"platform.plan_version.published", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Publish a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 published %2.")};
inline const AuditAction PlanVersionRetired{"platform.plan_version.retired", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Retire a plan"),
    QT_TRANSLATE_NOOP("Audit", "%1 retired %2.")};
inline const AuditAction PlanVersionOfferingsChanged{"platform.plan_version.offerings_changed", Trail::Platform, {},
    QT_TRANSLATE_NOOP("Audit", "Change how a plan is offered"),
    QT_TRANSLATE_NOOP("Audit", "%1 changed how %2 is offered.")};
// clang-format on

} // namespace orgdesk::actions
