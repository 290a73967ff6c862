#include "api/server/platform/PlatformModule.h"

#include "api/contract/problems/PlatformProblems.h"
#include "api/server/identity/Identifier.h"
#include "api/server/platform/PlatformRoutes.h"
#include "api/server/runtime/Log.h"

namespace orgdesk::server {
namespace {

void addPlatformRoutes(RouteTable &routes, const Services &services)
{
    addProvisioningRoutes(routes, services);
    addContextRoutes(routes, services);
    addAuthorizationRoutes(routes);
    addSupportOrganizationRoutes(routes, services);
    addEntitlementRoutes(routes);
    addImpersonationRoutes(routes, services);
    addSupportMessageRoutes(routes, services);
    addSupportPeopleRoutes(routes, services);
    addCatalogRoutes(routes);
    addPlanRoutes(routes, services);
}

QList<ConstraintRule> platformConstraints()
{
    using namespace problems;
    return {
        {"platform_idempotency_key_reused", &IdempotencyKeyReused},
        {"platform_founding_for_staff", &FoundingForStaff},
        {"platform_founding_limit", &FoundingLimitReached},
        {"organizations_code_uq", &OrganizationCodeTaken, "code"},
        {"platform_provisioning_market", &ProvisioningRefused, "countryCode",
         QT_TRANSLATE_NOOP("Problem", "Organizations cannot be created in this country.")},
        {"platform_provisioning_currency", &ProvisioningRefused, "defaultCurrency",
         QT_TRANSLATE_NOOP("Problem", "There is no such currency.")},
        {"platform_provisioning_locale", &ProvisioningRefused, "defaultLocale",
         QT_TRANSLATE_NOOP("Problem", "There is no such locale.")},
        {"platform_provisioning_verticals", &ProvisioningRefused, "verticalCodes",
         QT_TRANSLATE_NOOP("Problem", "Choose among the kinds of business on offer.")},
        {"platform_provisioning_offering", &ProvisioningRefused, "planOfferingId",
         QT_TRANSLATE_NOOP("Problem", "This plan is not on offer in this country.")},

        {"platform_operation_tenant_context_missing", &TenantContextRejected},
        {"platform_operation_permission_missing", &IdentityActionForbidden},
        {"platform_operation_scope_unavailable", &ScopeUnavailable},
        {"platform_operation_capability_not_entitled", &CapabilityNotEntitled},
        {"platform_operation_outlet_not_operational", &OutletNotOperational},
        {"platform_operation_vertical_inactive", &OperationVerticalInactive},

        {"platform_organization_not_found", &OrganizationNotFound},
        {"platform_organization_not_active", &OrganizationNotActive},
        {"organizations_archived_terminal", &OrganizationArchived},
        {"platform_membership_not_found", &SupportMemberNotFound},
        {"platform_impersonation_not_found", &ImpersonationNotFound},
        {"platform_account_not_found", &SupportAccountNotFound, "identifier"},
        {"platform_own_second_factor", &OwnSecondFactorKept},
        {"platform_last_staff_required", &LastStaffRequired},
        {"platform_message_not_found", &SupportMessageNotFound},
        {"platform_message_not_resendable", &MessageNotResendable},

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

int runStaffAdd(const Services &services, const QStringList &arguments)
{
    const std::optional<Identifier> address = Identifier::parse(arguments.first());
    if (!address)
        throw StartupError(QString("%1 is not an email address or a phone number.").arg(arguments.first()));

    Connection connection(services.database(DatabaseRole::Owner));
    if (connection.query("SELECT identity.find_account($1)", {address->value()}).one().isNull()) {
        connection.query(
            R"(INSERT INTO platform.expected_staff VALUES ($1, reference.now() + interval '24 hours')
                            ON CONFLICT (normalized_value) DO UPDATE SET expires_at = excluded.expires_at)",
            {address->value()});
        printLine(
            QString(
                "No account has the address %1 yet. For 24 hours it may sign up, and is then platform staff.")
                .arg(address->value()));
        return 0;
    }

    const bool changed =
        connection.query("SELECT changed FROM platform.add_staff($1, NULL)", {address->value()})
            .one()
            .boolean();
    printLine((changed ? QString("%1 is now platform staff.") : QString("%1 is platform staff already."))
                  .arg(address->value()));
    return 0;
}

} // namespace

Module platformModule()
{
    return {.addRoutes = addPlatformRoutes,
            .constraints = platformConstraints(),
            .commands = {{"staff add", "EMAIL", "Make an account platform staff, now or when it signs up.",
                          runStaffAdd}}};
}

} // namespace orgdesk::server
