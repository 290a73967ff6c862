-- Writing and reading an organization's audit records.

CALL platform.confine_to_tenant('audit.records');
GRANT SELECT ON audit.records TO orgdesk_runtime;

-- Records a command of the current tenant, in the command's own transaction. It is a definer function so
-- that nobody else can write the table, and so that members who remove themselves are recorded too.
CREATE FUNCTION audit.record(p_action text, p_target_kind text, p_target_id uuid, p_changes jsonb DEFAULT '[]',
                             p_reason text DEFAULT NULL, p_outcome text DEFAULT 'success') RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    INSERT INTO audit.records (organization_id, action, outcome, reason, actor_identity_id, membership_id,
                               impersonation_id, target_kind, target_id, changes, request_id, correlation_id)
    SELECT m.organization_id, p_action, p_outcome, p_reason, identity.current_actor_id(), m.id,
           identity.current_impersonation_id(), p_target_kind, p_target_id, p_changes,
           identity.current_request_id(), identity.current_correlation_id()
    FROM identity.memberships m
    WHERE m.id = identity.current_membership_id()
      AND m.identity_id = identity.current_identity_id()
      AND m.organization_id = identity.current_organization_id();
    IF NOT FOUND THEN
        PERFORM reference.refuse('tenant_context_rejected');
    END IF;
END $$;
GRANT EXECUTE ON FUNCTION audit.record TO orgdesk_runtime;
