-- The plan's limits that a team import runs into, and how much of each is used. It is a definer function
-- because an area manager sees only a part of the invitations that count.
CREATE FUNCTION identity.invitation_allowances() RETURNS TABLE (code text, used integer, allowed integer)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_organization_id uuid := identity.verified_organization_id();
    v_now             timestamptz := reference.now();
BEGIN
    IF v_organization_id IS NULL
       OR NOT identity.holds_permission(identity.current_membership_id(), 'identity.team.manage', true) THEN
        RETURN;
    END IF;
    RETURN QUERY
    SELECT usage.code, usage.used::integer, platform.effective_limit(v_organization_id, usage.code)
    FROM (SELECT count(*) FILTER (WHERE accepted_at IS NULL AND revoked_at IS NULL AND expires_at > v_now) AS open,
                 count(*) FILTER (WHERE created_at > v_now - interval '24 hours') AS today
          FROM identity.invitations WHERE organization_id = v_organization_id) invitations,
    LATERAL (VALUES ('identity.pending_invitations', invitations.open),
                    ('identity.daily_invitations', invitations.today),
                    ('identity.active_memberships', (identity.describe_seats(v_organization_id) ->> 'used')::bigint))
        AS usage (code, used);
END $$;
