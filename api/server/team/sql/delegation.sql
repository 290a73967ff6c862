-- How much of the team the caller sees and manages. Policies on the team's own tables ask these functions,
-- so they are definer functions; each speaks only of the caller, inside the verified organization.

CREATE FUNCTION identity.caller_is_owner() RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN identity.verified_organization_id() IS NOT NULL
       AND identity.holds_permission(identity.current_membership_id(), 'organization.account.manage', false);
END $$;

CREATE FUNCTION identity.manages_whole_team() RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN identity.verified_organization_id() IS NOT NULL
       AND (identity.holds_permission(identity.current_membership_id(), 'identity.team.manage', false)
            OR identity.api_key_holds('identity.team.manage'));
END $$;

-- An area manager's own places, and the outlets that belong to them today.
CREATE FUNCTION identity.managed_place_ids() RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp ROWS 50 AS $$
DECLARE
    v_organization_id uuid := identity.verified_organization_id();
    v_area            record;
BEGIN
    FOR v_area IN
        SELECT h.kind, h.place_id, h.include_descendants FROM identity.held_permissions h
        WHERE h.membership_id = identity.current_membership_id() AND h.organization_id = v_organization_id
          AND h.permission_code = 'identity.team.manage' AND h.kind <> 'organization'
    LOOP
        CONTINUE WHEN identity.place_status(v_organization_id, v_area.kind, v_area.place_id) <> 'active';
        RETURN NEXT v_area.place_id;
        RETURN QUERY SELECT outlet_id FROM identity.outlets_in_scope(v_organization_id, v_area.kind, v_area.place_id,
                                                                     v_area.include_descendants);
    END LOOP;
END $$;

-- Whoever has a role at one of those places.
CREATE FUNCTION identity.managed_membership_ids() RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp ROWS 50 AS $$
DECLARE
    v_places uuid[] := ARRAY(SELECT identity.managed_place_ids());
BEGIN
    RETURN QUERY SELECT a.membership_id
                 FROM identity.access_scopes s
                 JOIN identity.role_assignments a ON a.id = s.role_assignment_id
                 WHERE s.organization_id = identity.current_organization_id() AND s.place_id = ANY (v_places)
                   AND a.expires_at > (SELECT reference.now());
END $$;

CREATE FUNCTION identity.managed_invitation_ids() RETURNS SETOF uuid
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp ROWS 50 AS $$
DECLARE
    v_places uuid[] := ARRAY(SELECT identity.managed_place_ids());
BEGIN
    RETURN QUERY SELECT a.invitation_id
                 FROM identity.invitation_access_scopes s
                 JOIN identity.invitation_role_assignments a ON a.id = s.invitation_role_assignment_id
                 WHERE s.organization_id = identity.current_organization_id() AND s.place_id = ANY (v_places);
END $$;

-- The containment rule, for a member who is no owner. They manage the team at the scope and hold there every
-- permission of the role, for at least as long as they give it: otherwise two temporary managers could keep each
-- other on for ever.
CREATE FUNCTION identity.holds_enough_to_grant(p_organization_id uuid, p_membership_id uuid, p_role_id uuid, p_kind text,
                                               p_place_id uuid, p_include_descendants boolean, p_ends_on date)
RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN NOT identity.is_administrative(p_role_id) AND NOT EXISTS (
        SELECT
        FROM (SELECT 'identity.team.manage', date '-infinity'
              UNION ALL
              SELECT permission_code, coalesce(p_ends_on, 'infinity')
              FROM identity.role_permissions WHERE role_id = p_role_id) needed (code, until)
        WHERE NOT EXISTS (
            SELECT FROM identity.held_permissions h
            WHERE h.membership_id = p_membership_id AND h.organization_id = p_organization_id
              AND h.permission_code = needed.code AND coalesce(h.ends_on, 'infinity') >= needed.until
              AND identity.place_status(p_organization_id, h.kind, h.place_id) = 'active'
              AND identity.scope_contains(p_organization_id, h.kind, h.place_id, h.include_descendants,
                                          p_kind, p_place_id, p_include_descendants)));
END $$;

CREATE FUNCTION identity.may_grant(p_role_id uuid, p_kind text, p_place_id uuid, p_include_descendants boolean,
                                   p_ends_on date) RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN identity.caller_is_owner()
        OR identity.holds_enough_to_grant(identity.verified_organization_id(), identity.current_membership_id(),
                                          p_role_id, p_kind, p_place_id, p_include_descendants, p_ends_on);
END $$;

-- Whether the caller may give this member roles or take them away, as far as may_grant() goes. Only an owner
-- changes their own.
CREATE FUNCTION identity.may_change_roles_of(p_membership_id uuid) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN identity.caller_is_owner()
        OR (p_membership_id <> identity.current_membership_id()
            AND (identity.manages_whole_team() OR p_membership_id IN (SELECT identity.managed_membership_ids())));
END $$;

-- Whether the caller could have given the assignment at all of its places, those hidden from them included.
CREATE FUNCTION identity.may_grant_assignment(p_role_assignment_id uuid, p_ends_on date) RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT coalesce(bool_and(identity.may_grant(a.role_id, s.kind, s.place_id, s.include_descendants,
                                                        p_ends_on)), false)
            FROM identity.role_assignments a
            JOIN identity.access_scopes s ON s.role_assignment_id = a.id
            WHERE a.id = p_role_assignment_id AND a.organization_id = (SELECT identity.verified_organization_id()));
END $$;

-- Suspending, reactivating or ending a membership reaches every role of it, so all must be the caller's to give.
CREATE FUNCTION identity.may_change_status_of(p_membership_id uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN identity.caller_is_owner()
        OR (SELECT coalesce(bool_and(identity.may_grant_assignment(a.id, a.ends_on)),
                            identity.manages_whole_team() AND identity.current_membership_id() IS NOT NULL)
            FROM identity.role_assignments a
            WHERE a.membership_id = p_membership_id AND a.expires_at > (SELECT reference.now())
              AND a.organization_id = (SELECT identity.verified_organization_id()));
END $$;

CREATE FUNCTION identity.may_change_invitation(p_invitation_id uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    RETURN (SELECT coalesce(bool_and(identity.may_grant(a.role_id, s.kind, s.place_id, s.include_descendants,
                                                        a.ends_on)), false)
            FROM identity.invitation_role_assignments a
            JOIN identity.invitation_access_scopes s ON s.invitation_role_assignment_id = a.id
            WHERE a.invitation_id = p_invitation_id
              AND a.organization_id = (SELECT identity.verified_organization_id()));
END $$;

-- Why a role cannot be at a scope, whoever asks: 'unavailable', 'ended' or 'vertical'. Null if it can.
CREATE FUNCTION identity.placement_refusal(p_organization_id uuid, p_role_id uuid, p_kind text, p_place_id uuid,
                                           p_include_descendants boolean, p_ends_on date) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    v_vertical_code text;
BEGIN
    SELECT vertical_code INTO v_vertical_code FROM identity.roles
    WHERE id = p_role_id AND status = 'active' AND coalesce(organization_id, p_organization_id) = p_organization_id;

    IF NOT FOUND OR identity.place_status(p_organization_id, p_kind, p_place_id) IS DISTINCT FROM 'active' THEN
        RETURN 'unavailable';
    ELSIF identity.end_of_day(p_organization_id, p_ends_on) <= reference.now() THEN
        RETURN 'ended';
    ELSIF v_vertical_code IS NOT NULL AND NOT identity.scope_runs_vertical(
            p_organization_id, p_kind, p_place_id, p_include_descendants, v_vertical_code) THEN
        RETURN 'vertical';
    END IF;
    RETURN NULL;
END $$;

-- Why the caller cannot offer a role at a scope: one of those, or 'privilege'. The list of offerable roles and
-- every command ask this, so they never disagree. It must also judge places that are hidden from the caller.
CREATE FUNCTION identity.offer_refusal(p_role_id uuid, p_kind text, p_place_id uuid, p_include_descendants boolean,
                                       p_ends_on date) RETURNS text
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_refusal text := identity.placement_refusal(identity.verified_organization_id(), p_role_id, p_kind, p_place_id,
                                                 p_include_descendants, p_ends_on);
BEGIN
    IF v_refusal IS DISTINCT FROM 'unavailable'
       AND (identity.is_administrative(p_role_id)
            OR NOT identity.may_grant(p_role_id, p_kind, p_place_id, p_include_descendants, p_ends_on)) THEN
        RETURN 'privilege';
    END IF;
    RETURN v_refusal;
END $$;

-- Holds off a vertical's deactivation until this transaction ends. In id order, as the deactivation locks them.
CREATE FUNCTION identity.lock_verticals_of(p_organization_id uuid, p_role_ids uuid[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM organization.business_unit_verticals v
    WHERE v.organization_id = p_organization_id AND v.status = 'active'
      AND v.vertical_code IN (SELECT vertical_code FROM identity.roles WHERE id = ANY (p_role_ids))
    ORDER BY v.id FOR SHARE;
END $$;
