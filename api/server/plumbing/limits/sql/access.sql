-- Which rows and functions of this module each database role may reach.

GRANT SELECT, INSERT, UPDATE, DELETE ON platform.counters TO orgdesk_runtime, orgdesk_worker;
GRANT SELECT, INSERT ON platform.key_fingerprint TO orgdesk_runtime, orgdesk_worker;
