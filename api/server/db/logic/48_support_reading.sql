-- What the support console reads across tenants. A view reads with its owner's rights, so each of these is
-- empty unless the caller is staff.

CREATE VIEW platform.organizations_for_staff AS
SELECT o.id, o.code, o.name, o.status, o.country_code, o.created_at, reference.fold(o.name) AS sort_name,
       (SELECT p.name FROM platform.subscriptions s
        JOIN platform.plan_versions v ON v.id = s.plan_version_id
        JOIN platform.plans p ON p.id = v.plan_id
        WHERE s.organization_id = o.id AND s.status <> 'ended') AS plan_name,
       coalesce((SELECT used FROM identity.seat_counts WHERE organization_id = o.id), 0) AS seats_used
FROM organization.organizations o
WHERE (SELECT platform.is_staff());

CREATE VIEW platform.memberships_for_staff AS
SELECT m.id, m.organization_id, m.identity_id, m.status, m.joined_at, m.display_name, m.identifiers, m.sort_name,
       m.search_text,
       (SELECT coalesce(jsonb_agg(jsonb_build_object('code', r.code, 'name', r.name) ORDER BY r.name), '[]')
        FROM identity.role_assignments a JOIN identity.roles r ON r.id = a.role_id
        WHERE a.membership_id = m.id AND a.expires_at > (SELECT reference.now())) AS roles,
       EXISTS (SELECT FROM identity.totp_authenticators t
               WHERE t.identity_id = m.identity_id AND t.confirmed_at IS NOT NULL) AS has_second_factor
FROM identity.memberships m
WHERE m.status <> 'ended' AND (SELECT platform.is_staff());

-- A message that was withdrawn is no dead letter, nor is one whose invitation has since been closed.
CREATE VIEW platform.messages_for_staff AS
SELECT m.id, m.purpose, m.normalized_value, m.organization_id, o.name AS organization_name, m.invitation_id,
       m.publication_state, m.attempts, m.last_failure_class, m.created_at, m.available_at, m.finished_at,
       CASE WHEN i.accepted_at IS NOT NULL THEN 'accepted' WHEN i.revoked_at IS NOT NULL THEN 'revoked'
            WHEN i.expires_at <= (SELECT reference.now()) THEN 'expired' WHEN i.id IS NOT NULL THEN 'pending'
       END AS invitation_status,
       m.publication_state = 'dead_lettered'
           AND m.last_failure_class NOT IN ('invitation_revoked', 'invitation_accepted', 'challenge_closed')
           AND i.revoked_at IS NULL AND i.accepted_at IS NULL AS is_dead_letter
FROM identity.security_outbox_messages m
LEFT JOIN organization.organizations o ON o.id = m.organization_id
LEFT JOIN identity.invitations i ON i.id = m.invitation_id
WHERE (SELECT platform.is_staff());

GRANT SELECT ON platform.organizations_for_staff, platform.memberships_for_staff, platform.messages_for_staff
    TO orgdesk_runtime;

-- The organizations whose name or code holds p_text, or that have a member, or an open invitation, whose email
-- or phone holds p_address; each with one such address.
CREATE FUNCTION platform.search_organizations_for_staff(p_text text, p_address text)
RETURNS TABLE (id uuid, matched_address text)
LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 10
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_custom_plan AS $$
BEGIN
    PERFORM platform.require_staff();
    RETURN QUERY
    SELECT DISTINCT ON (found.id) found.id, found.address
    FROM (SELECT o.id, NULL AS address
          FROM organization.organizations o
          WHERE reference.fold(o.name || ' ' || o.code) LIKE reference.containing(p_text)
          UNION ALL
          SELECT m.organization_id, l.normalized_value
          FROM identity.login_identifiers l
          JOIN identity.memberships m ON m.identity_id = l.identity_id AND m.status <> 'ended'
          WHERE length(p_address) >= 3
            AND (l.normalized_value = p_address OR l.normalized_value LIKE reference.containing(p_address))
          UNION ALL
          SELECT i.organization_id, i.normalized_value
          FROM identity.invitations i
          WHERE i.normalized_value = p_address AND i.accepted_at IS NULL AND i.revoked_at IS NULL) found
    ORDER BY found.id, found.address IS NULL DESC, found.address = p_address DESC, found.address;
END $$;

CREATE FUNCTION platform.describe_limits(p_organization_id uuid, p_version_id uuid) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT json_agg(json_build_object(
        'code', l.code, 'name', l.name, 'value', platform.effective_limit(p_organization_id, l.code),
        'planValue', v.value,
        'used', CASE l.code
            WHEN 'identity.active_memberships' THEN
                (SELECT used FROM identity.seat_counts WHERE organization_id = p_organization_id)
            WHEN 'identity.pending_invitations' THEN
                (SELECT count(*) FROM identity.invitations
                 WHERE organization_id = p_organization_id AND accepted_at IS NULL AND revoked_at IS NULL
                   AND expires_at > (SELECT reference.now()))
            WHEN 'identity.daily_invitations' THEN
                (SELECT count(*) FROM identity.invitations
                 WHERE organization_id = p_organization_id
                   AND created_at > (SELECT reference.now()) - interval '24 hours') END,
        'override', CASE WHEN o.id IS NOT NULL THEN json_build_object(
            'overrideId', o.id, 'reasonText', o.reason_text, 'expiresAt', upper(o.during)) END)
        ORDER BY l.code)
    FROM platform.limits l
    LEFT JOIN platform.plan_version_limits v ON v.limit_code = l.code AND v.plan_version_id = p_version_id
    LEFT JOIN platform.limit_overrides o
           ON o.limit_code = l.code AND o.organization_id = p_organization_id AND o.during @> reference.now()
    WHERE l.status = 'active' OR v.limit_code IS NOT NULL OR o.id IS NOT NULL
$$;

CREATE FUNCTION platform.describe_capabilities(p_organization_id uuid, p_version_id uuid) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT json_agg(json_build_object(
        'code', c.code, 'name', c.name, 'enabled', platform.effective_capability(p_organization_id, c.code),
        'inPlan', v.capability_code IS NOT NULL,
        'override', CASE WHEN o.id IS NOT NULL THEN json_build_object(
            'overrideId', o.id, 'effect', o.effect, 'reasonText', o.reason_text, 'expiresAt', upper(o.during)) END)
        ORDER BY c.code)
    FROM platform.capabilities c
    LEFT JOIN platform.plan_version_capabilities v ON v.capability_code = c.code AND v.plan_version_id = p_version_id
    LEFT JOIN platform.capability_overrides o
           ON o.capability_code = c.code AND o.organization_id = p_organization_id AND o.during @> reference.now()
    WHERE c.status = 'active' OR v.capability_code IS NOT NULL OR o.id IS NOT NULL
$$;

CREATE FUNCTION platform.require_organization_for_staff(p_organization_id uuid) RETURNS void
LANGUAGE sql STABLE AS $$
    SELECT platform.require_staff();
    SELECT reference.refuse('platform_organization_not_found')
    WHERE NOT EXISTS (SELECT FROM platform.organizations_for_staff WHERE id = p_organization_id);
$$;

CREATE FUNCTION platform.describe_organization_for_staff(p_organization_id uuid) RETURNS json
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    SELECT platform.require_organization_for_staff(p_organization_id);
    SELECT json_build_object(
        'organizationId', o.id, 'code', o.code, 'name', o.name, 'status', o.status, 'countryCode', o.country_code,
        'createdAt', o.created_at,
        'outlets', (SELECT count(*) FROM organization.outlets WHERE organization_id = o.id AND status = 'active'),
        'deliveryFailures', (SELECT count(*) FROM platform.messages_for_staff
                             WHERE organization_id = o.id AND is_dead_letter),
        'subscription', CASE WHEN s.id IS NOT NULL THEN json_build_object(
            'subscriptionId', s.id, 'planOfferingId', s.plan_offering_id, 'planCode', p.code, 'planName', p.name,
            'versionNumber', v.version_number, 'startedAt', s.started_at, 'lapsesAt', s.lapses_at,
            'status', CASE WHEN s.status = 'active' AND s.lapses_at <= reference.now() THEN 'lapsed' ELSE s.status END) END,
        'limits', coalesce(platform.describe_limits(o.id, v.id), '[]'),
        'capabilities', coalesce(platform.describe_capabilities(o.id, v.id), '[]'))
    FROM organization.organizations o
    LEFT JOIN platform.subscriptions s ON s.organization_id = o.id AND s.status <> 'ended'
    LEFT JOIN platform.plan_versions v ON v.id = s.plan_version_id
    LEFT JOIN platform.plans p ON p.id = v.plan_id
    WHERE o.id = p_organization_id;
$$;

GRANT EXECUTE ON FUNCTION platform.search_organizations_for_staff, platform.describe_organization_for_staff
    TO orgdesk_runtime;
