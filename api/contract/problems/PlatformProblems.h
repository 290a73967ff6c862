// Refusals about plans, provisioning and the support console.
#pragma once

#include "api/contract/problems/ProblemCode.h"

namespace orgdesk::problems {

inline const ProblemCode FoundingForStaff{
    403, "platform.founding_for_staff",
    QT_TRANSLATE_NOOP("Problem", "On this server only its staff create organizations. Ask whoever runs it.")};
inline const ProblemCode FoundingLimitReached{
    429, "platform.founding_limit_reached",
    QT_TRANSLATE_NOOP("Problem",
                      "You have created ten organizations in a day. Create the next one tomorrow.")};
inline const ProblemCode ProvisioningRefused{
    422, "organization.provisioning_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "The organization cannot be created with these choices. Change them and try again.")};
inline const ProblemCode OrganizationCodeTaken{
    409, "organization.code_taken",
    QT_TRANSLATE_NOOP("Problem", "Another organization has this code. Choose a different one.")};

inline const ProblemCode ScopeUnavailable{
    403, "authorization.scope_unavailable",
    QT_TRANSLATE_NOOP("Problem",
                      "The place you are assigned to is not available. Contact your administrator.")};
inline const ProblemCode CapabilityNotEntitled{
    403, "platform.capability_not_entitled",
    QT_TRANSLATE_NOOP("Problem", "Your plan does not include this.")};
inline const ProblemCode OutletNotOperational{
    422, "authorization.outlet_not_operational",
    QT_TRANSLATE_NOOP("Problem", "This outlet is not in operation. Ask an owner to check it.")};
inline const ProblemCode OperationVerticalInactive{
    422, "authorization.vertical_inactive",
    QT_TRANSLATE_NOOP("Problem",
                      "This outlet does not run that kind of business. Ask an owner to turn it on.")};

inline const ProblemCode OrganizationNotFound{
    404, "platform.organization_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such organization. Search for it again.")};
inline const ProblemCode OrganizationArchived{
    409, "platform.organization_archived",
    QT_TRANSLATE_NOOP("Problem", "This organization is archived, and can no longer be changed.")};
inline const ProblemCode OrganizationNotProvisioned{
    409, "platform.organization_not_provisioned",
    QT_TRANSLATE_NOOP("Problem", "This organization was never fully created, so its status cannot change.")};
inline const ProblemCode OrganizationNotActive{
    409, "platform.organization_not_active",
    QT_TRANSLATE_NOOP("Problem", "This organization is suspended. Reactivate it first.")};
inline const ProblemCode SupportMemberNotFound{
    404, "platform.membership_not_found",
    QT_TRANSLATE_NOOP("Problem", "This organization has no such active member. Choose another.")};
inline const ProblemCode ImpersonationNotFound{
    404, "platform.impersonation_not_found", QT_TRANSLATE_NOOP("Problem", "There is no such support visit.")};
inline const ProblemCode SupportAccountNotFound{
    404, "platform.account_not_found",
    QT_TRANSLATE_NOOP("Problem",
                      "No account has this email or phone. Check it, or ask the person to sign up.")};
inline const ProblemCode OwnSecondFactorKept{
    409, "platform.own_second_factor",
    QT_TRANSLATE_NOOP("Problem", "Ask another staff member to reset your second factor.")};
inline const ProblemCode LastStaffRequired{
    409, "platform.last_staff_required",
    QT_TRANSLATE_NOOP("Problem", "This is the only staff member. Add another before removing this one.")};
inline const ProblemCode SupportMessageNotFound{
    404, "platform.message_not_found",
    QT_TRANSLATE_NOOP("Problem", "This message is no longer kept. Load the list again.")};
inline const ProblemCode MessageNotResendable{
    409, "platform.message_not_resendable",
    QT_TRANSLATE_NOOP(
        "Problem", "Only an open invitation whose message failed can be sent again. Load the list again.")};

inline const ProblemCode PlanNotFound{
    404, "platform.plan_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such plan. Load the plans again.")};
inline const ProblemCode PlanVersionNotFound{
    404, "platform.plan_version_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such version of the plan. Load the plans again.")};
inline const ProblemCode PlanVersionNotDraft{
    409, "platform.plan_version_not_draft",
    QT_TRANSLATE_NOOP("Problem", "Only a draft can be changed. Draft a new version of the plan.")};
inline const ProblemCode PlanVersionNotPublished{
    409, "platform.plan_version_not_published",
    QT_TRANSLATE_NOOP("Problem", "This needs the published version of the plan.")};
inline const ProblemCode MarketNotFound{
    404, "platform.market_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such market. Choose a country from the list.")};
inline const ProblemCode PlanChangeRefused{
    422, "platform.plan_change_refused",
    QT_TRANSLATE_NOOP("Problem", "This plan is not on offer in the organization's country. Choose another.")};
inline const ProblemCode CatalogCodeTaken{
    409, "platform.code_taken",
    QT_TRANSLATE_NOOP("Problem", "This code is already in use. Choose a different one.")};
inline const ProblemCode CapabilityCommandRefused{
    422, "platform.capability_command_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "Choose a capability or limit that is in use, and an end that is still to come.")};
inline const ProblemCode CapabilityOverrideConflict{
    409, "platform.capability_override_conflict",
    QT_TRANSLATE_NOOP("Problem", "Another override of this capability is in force. End it first.")};
inline const ProblemCode CapabilityOverrideNotFound{
    404, "platform.capability_override_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such override. Load the organization again.")};
inline const ProblemCode LimitOverrideNotFound{
    404, "platform.limit_override_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such override. Load the organization again.")};

} // namespace orgdesk::problems
