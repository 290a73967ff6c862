#include "api/server/plans/PlansModule.h"

#include "api/contract/problems/PlatformProblems.h"

namespace orgdesk::server {
namespace {

QList<ConstraintRule> planConstraints()
{
    using namespace problems;
    return {
        {"platform_plan_change_offering", &PlanChangeRefused, "planOfferingId"},
        {"platform_plan_change_lapse_past", &ValidationFailed, "lapsesAt",
         QT_TRANSLATE_NOOP("Problem", "Choose a time that is still to come.")},
        {"platform_capability_unavailable", &CapabilityCommandRefused, "capabilityCode",
         QT_TRANSLATE_NOOP("Problem", "This capability is unknown or deprecated.")},
        {"platform_limit_unavailable", &CapabilityCommandRefused, "limitCode",
         QT_TRANSLATE_NOOP("Problem", "This limit is unknown or deprecated.")},
        {"platform_override_expiry_past", &CapabilityCommandRefused, "expiresAt",
         QT_TRANSLATE_NOOP("Problem", "Choose a time that is still to come.")},
        {"capability_overrides_one_in_force_excl", &CapabilityOverrideConflict},
        {"limit_overrides_one_in_force_excl", &PreconditionFailed},
        {"platform_capability_override_not_found", &CapabilityOverrideNotFound},
        {"platform_limit_override_not_found", &LimitOverrideNotFound},
        {"platform_code_taken", &CatalogCodeTaken, "code"},
        {"plans_code_uq", &CatalogCodeTaken, "code"},
        {"platform_market_not_found", &MarketNotFound},
        {"plan_offerings_market_fk", &MarketNotFound, "countryCodes"},
        {"plan_offerings_window_chk", &ValidationFailed, "availableUntil",
         QT_TRANSLATE_NOOP("Problem", "The end must come after the start.")},
        {"platform_plan_not_found", &PlanNotFound},
        {"platform_plan_version_not_found", &PlanVersionNotFound},
        {"platform_plan_version_not_draft", &PlanVersionNotDraft},
        {"platform_plan_version_not_published", &PlanVersionNotPublished},
    };
}

} // namespace

Module plansModule()
{
    return {.addRoutes =
                [](RouteTable &routes, const Services &services) {
                    addCatalogRoutes(routes);
                    addPlanRoutes(routes, services);
                    addEntitlementRoutes(routes);
                },
            .constraints = planConstraints()};
}

} // namespace orgdesk::server
