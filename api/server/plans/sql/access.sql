-- Which rows and functions of this module each database role may reach.

-- Entitlements

GRANT SELECT ON platform.markets, platform.capabilities, platform.limits, platform.plans, platform.plan_versions,
    platform.plan_version_capabilities, platform.plan_version_limits, platform.plan_offerings
    TO orgdesk_runtime, orgdesk_worker;
CALL platform.confine_to_tenant('platform.subscriptions');
CALL platform.confine_to_tenant('platform.capability_overrides');
CALL platform.confine_to_tenant('platform.limit_overrides');
GRANT SELECT ON platform.subscriptions, platform.capability_overrides, platform.limit_overrides
    TO orgdesk_runtime, orgdesk_worker;
GRANT SELECT ON platform.available_offerings TO orgdesk_runtime;

-- Overrides

GRANT EXECUTE ON FUNCTION platform.change_plan_as_staff, platform.set_subscription_status_as_staff,
    platform.override_capability_as_staff, platform.revoke_capability_override_as_staff,
    platform.override_limit_as_staff, platform.revoke_limit_override_as_staff TO orgdesk_runtime;

-- Catalog

GRANT EXECUTE ON FUNCTION platform.describe_catalog_for_staff, platform.declare_code_as_staff,
    platform.deprecate_code_as_staff, platform.set_market_status_as_staff TO orgdesk_runtime;

-- Plans

GRANT EXECUTE ON FUNCTION platform.describe_plans_for_staff, platform.create_plan_as_staff,
    platform.draft_plan_version_as_staff, platform.set_plan_capability_as_staff, platform.set_plan_limit_as_staff,
    platform.retire_plan_version_as_staff, platform.publish_plan_version_as_staff,
    platform.offer_plan_version_as_staff TO orgdesk_runtime;
