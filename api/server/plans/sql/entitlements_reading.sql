-- An organization's plan, limits and capabilities, as its owners and support staff read them.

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

CREATE FUNCTION platform.describe_entitlements(p_organization_id uuid) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'subscription', CASE WHEN s.id IS NOT NULL THEN jsonb_build_object(
            'subscriptionId', s.id, 'planOfferingId', s.plan_offering_id, 'planCode', p.code, 'planName', p.name,
            'versionNumber', v.version_number, 'startedAt', s.started_at, 'lapsesAt', s.lapses_at,
            'status', CASE WHEN s.status = 'active' AND s.lapses_at <= reference.now() THEN 'lapsed'
                           ELSE s.status END) END,
        'limits', coalesce(platform.describe_limits(o.id, v.id), '[]'),
        'capabilities', coalesce(platform.describe_capabilities(o.id, v.id), '[]'))
    FROM organization.organizations o
    LEFT JOIN platform.subscriptions s ON s.organization_id = o.id AND s.status <> 'ended'
    LEFT JOIN platform.plan_versions v ON v.id = s.plan_version_id
    LEFT JOIN platform.plans p ON p.id = v.plan_id
    WHERE o.id = p_organization_id
$$;
