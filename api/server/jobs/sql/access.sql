-- Which rows and functions of this module each database role may reach.

-- Jobs

CALL platform.force_row_security('events.jobs');
GRANT EXECUTE ON FUNCTION events.tick, events.follow_clock, events.claim_job, events.begin_job, events.fail_job
    TO orgdesk_worker;

-- Scheduled work

CALL platform.confine_to_tenant('platform.usage_figures');
CALL platform.force_row_security('platform.onboarding_reminders');
CREATE POLICY for_owners ON platform.usage_figures AS RESTRICTIVE TO orgdesk_runtime
    USING ((SELECT identity.caller_is_owner()));
GRANT SELECT ON platform.usage_figures TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION platform.describe_usage_as_staff TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION platform.measure_usage, platform.remind_of_onboarding, platform.clean_up TO orgdesk_worker;
