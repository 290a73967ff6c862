-- An organization's own rules for codes and authenticators.

-- One row for each active membership of a person: the organization's policy, or null where it has none.
CREATE FUNCTION identity.sign_in_policies_of(p_identity_id uuid) RETURNS SETOF jsonb
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    SELECT p.policy
    FROM identity.memberships m
    JOIN organization.organizations o ON o.id = m.organization_id
    LEFT JOIN identity.sign_in_policies p ON p.organization_id = m.organization_id
    WHERE m.identity_id = p_identity_id AND m.status = 'active' AND o.status = 'active'
$$;
