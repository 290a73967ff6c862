-- Which rows and functions of this module each database role may reach.

-- Provisioning

GRANT EXECUTE ON FUNCTION platform.provision_organization_for_caller TO orgdesk_runtime;

-- Session context

GRANT SELECT ON platform.my_organizations TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION platform.describe_session_context TO orgdesk_runtime;
