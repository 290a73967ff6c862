-- A staff member's visit to an organization as one of its members. The guards check it on every request.

CREATE FUNCTION platform.require_active_member(p_organization_id uuid, p_membership_id uuid) RETURNS uuid
LANGUAGE plpgsql STABLE AS $$
DECLARE
    v_identity_id uuid;
BEGIN
    SELECT m.identity_id INTO v_identity_id
    FROM identity.memberships m
    JOIN identity.identities i ON i.id = m.identity_id
    WHERE m.id = p_membership_id AND m.organization_id = p_organization_id
      AND m.status = 'active' AND i.status = 'active';
    IF NOT FOUND THEN
        PERFORM reference.refuse('platform_membership_not_found');
    END IF;
    RETURN v_identity_id;
END $$;

CREATE FUNCTION platform.start_impersonation_as_staff(
    p_organization_id uuid, p_membership_id uuid, p_minutes integer, p_may_write boolean, p_reason text,
    OUT id uuid, OUT identity_id uuid, OUT started_at timestamptz, OUT expires_at timestamptz)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF platform.lock_organization_for_staff(p_organization_id) <> 'active' THEN
        PERFORM reference.refuse('platform_organization_not_active');
    END IF;
    identity_id := platform.require_active_member(p_organization_id, p_membership_id);

    INSERT INTO platform.impersonations AS v (organization_id, membership_id, staff_identity_id, reason_text,
                                              may_write, expires_at)
    VALUES (p_organization_id, p_membership_id, identity.current_actor_id(), p_reason, p_may_write,
            reference.now() + make_interval(mins => p_minutes))
    RETURNING v.id, v.started_at, v.expires_at INTO id, started_at, expires_at;

    PERFORM audit.record_staff_action('platform.impersonation.started', p_organization_id, 'identity.membership',
        p_membership_id, audit.change('platform.impersonation.may_write', NULL, p_may_write)
                         || audit.change('platform.expires_at', NULL, expires_at), p_reason);
END $$;

-- Does nothing to a visit that is over.
CREATE FUNCTION platform.end_impersonation(p_id uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    v_visit platform.impersonations;
BEGIN
    UPDATE platform.impersonations SET ended_at = reference.now()
    WHERE id = p_id AND ended_at IS NULL AND expires_at > reference.now()
    RETURNING * INTO v_visit;
    IF FOUND THEN
        PERFORM audit.record_staff_action('platform.impersonation.ended', v_visit.organization_id,
                                          'identity.membership', v_visit.membership_id, '[]', NULL);
    END IF;
END $$;

-- Ending takes access away, so any staff member may end any visit, without elevation.
CREATE FUNCTION platform.end_impersonation_as_staff(p_id uuid) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    SELECT platform.require_staff();
    SELECT reference.refuse('platform_impersonation_not_found')
    WHERE NOT EXISTS (SELECT FROM platform.impersonations WHERE id = p_id);
    SELECT platform.end_impersonation(p_id);
$$;
