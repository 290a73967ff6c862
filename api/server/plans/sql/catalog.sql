-- The codes that services check, and the markets, as staff keep them.

CREATE FUNCTION platform.describe_catalog_for_staff() RETURNS json
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    SELECT platform.require_staff();
    SELECT json_build_object(
        'permissions', (SELECT json_agg(p ORDER BY code) FROM (SELECT code, name, delegable FROM identity.permissions) p),
        'capabilities', (SELECT json_agg(c ORDER BY code) FROM platform.capabilities c),
        'limits', (SELECT json_agg(l ORDER BY code) FROM platform.limits l));
$$;

-- p_kind is permission, capability or limit. Only a permission is delegable or not.
CREATE FUNCTION platform.declare_code_as_staff(p_kind text, p_code text, p_name text, p_delegable boolean,
                                               p_reason text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM platform.require_staff(p_elevated => true);
    CASE p_kind
    WHEN 'permission' THEN
        INSERT INTO identity.permissions (code, name, delegable) VALUES (p_code, p_name, p_delegable) ON CONFLICT DO NOTHING;
    WHEN 'capability' THEN
        INSERT INTO platform.capabilities (code, name) VALUES (p_code, p_name) ON CONFLICT DO NOTHING;
    WHEN 'limit' THEN
        INSERT INTO platform.limits (code, name) VALUES (p_code, p_name) ON CONFLICT DO NOTHING;
    END CASE;
    IF NOT FOUND THEN
        PERFORM reference.refuse('platform_code_taken');
    END IF;

    PERFORM audit.record_staff_action('platform.' || p_kind || '.declared', NULL, 'platform.' || p_kind, NULL,
        audit.change('platform.' || p_kind || '_code', NULL, p_code)
        || audit.change('platform.delegable', NULL, p_delegable), p_reason);
END $$;

-- What is deprecated keeps working where it is, and can be put in no new plan version or override.
CREATE FUNCTION platform.deprecate_code_as_staff(p_kind text, p_code text, p_reason text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM platform.require_staff(p_elevated => true);
    CASE p_kind
    WHEN 'capability' THEN
        PERFORM platform.require_capability(p_code);
        UPDATE platform.capabilities SET status = 'deprecated' WHERE code = p_code;
    WHEN 'limit' THEN
        PERFORM platform.require_limit(p_code);
        UPDATE platform.limits SET status = 'deprecated' WHERE code = p_code;
    END CASE;

    PERFORM audit.record_staff_action('platform.' || p_kind || '.deprecated', NULL, 'platform.' || p_kind, NULL,
                                      audit.change('platform.' || p_kind || '_code', p_code, NULL), p_reason);
END $$;

-- Closing a market stops new organizations and plan changes there, and touches no subscription.
CREATE FUNCTION platform.set_market_status_as_staff(p_country_code text, p_status text, p_reason text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM platform.require_staff(p_elevated => true);
    UPDATE platform.markets SET status = p_status WHERE country_code = p_country_code AND status <> p_status;
    IF FOUND THEN
        PERFORM audit.record_staff_action(
            CASE p_status WHEN 'active' THEN 'platform.market.opened' ELSE 'platform.market.closed' END, NULL,
            'platform.market', NULL, audit.change('platform.country_code', NULL, p_country_code), p_reason);
    ELSIF NOT EXISTS (SELECT FROM platform.markets WHERE country_code = p_country_code) THEN
        PERFORM reference.refuse('platform_market_not_found');
    END IF;
END $$;
