-- How much of the structure a member reads.

-- Whether the caller has a role across the whole organization, or is a key that reads its team. It verifies the
-- tenant too, in the same query, so that a policy pays for one check and not for two.
CREATE FUNCTION identity.sees_every_place() RETURNS boolean
LANGUAGE plpgsql STABLE PARALLEL SAFE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF identity.current_api_key_id() IS NOT NULL THEN
        RETURN identity.api_key_holds('identity.team.manage');
    END IF;
    RETURN EXISTS (SELECT FROM identity.memberships m
                   JOIN organization.organizations o ON o.id = m.organization_id
                   JOIN identity.role_history h ON h.membership_id = m.id
                   WHERE m.id = identity.current_membership_id()
                     AND m.identity_id = identity.current_identity_id()
                     AND m.organization_id = identity.current_organization_id()
                     AND m.status = 'active' AND o.status = 'active'
                     AND h.kind = 'organization' AND h.held_until = 'infinity'
                     AND (h.ends_on IS NULL OR h.expires_at > reference.now()));
END $$;

-- The places of the caller's roles, the outlets that those in force cover, and the sites and outlets that these
-- are inside: a site tells an outlet's date, and a role at an outlet above can apply to it.
CREATE FUNCTION identity.own_place_ids() RETURNS SETOF uuid
LANGUAGE plpgsql STABLE PARALLEL SAFE SECURITY DEFINER ROWS 50
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    v_organization_id uuid := identity.verified_organization_id();
    v_outlet_ids      uuid[] := ARRAY(
        SELECT covered.outlet_id
        FROM identity.held_roles h,
             identity.outlets_in_scope(h.organization_id, h.kind, h.place_id, h.include_descendants) covered
        WHERE h.membership_id = identity.current_membership_id() AND h.organization_id = v_organization_id);
BEGIN
    RETURN QUERY
        WITH RECURSIVE outlet AS (
            SELECT id, site_id, parent_outlet_id FROM organization.outlets WHERE id = ANY (v_outlet_ids)
            UNION
            SELECT above.* FROM outlet, LATERAL (SELECT id, site_id, parent_outlet_id FROM organization.outlets
                                                 WHERE id = outlet.parent_outlet_id OFFSET 0) above)
        SELECT unnest(ARRAY[id, site_id]) FROM outlet
        UNION ALL
        SELECT s.place_id
        FROM identity.role_assignments a JOIN identity.access_scopes s ON s.role_assignment_id = a.id
        WHERE a.membership_id = identity.current_membership_id() AND a.organization_id = v_organization_id
          AND s.place_id IS NOT NULL;
END $$;
