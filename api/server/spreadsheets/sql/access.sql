-- Which rows and functions of this module each database role may reach.

-- Outlet import

GRANT EXECUTE ON FUNCTION audit.record_each TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION organization.analyze_after_import TO orgdesk_runtime;

-- Team import

GRANT EXECUTE ON FUNCTION identity.invitation_allowances TO orgdesk_runtime;
