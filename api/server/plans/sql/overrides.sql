-- What staff change about one organization's plan: its subscription, and overrides of capabilities and limits.

-- Being over the new plan's limits refuses nothing: nobody loses a seat, and no seat is given until one is free.
CREATE FUNCTION platform.change_plan_as_staff(p_organization_id uuid, p_plan_offering_id uuid,
                                              p_lapses_at timestamptz, p_reason text) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_before platform.subscriptions;
    v_after  platform.subscriptions;
BEGIN
    PERFORM platform.lock_organization_for_staff(p_organization_id);
    IF NOT EXISTS (SELECT FROM platform.available_offerings f JOIN organization.organizations o USING (country_code)
                   WHERE f.id = p_plan_offering_id AND o.id = p_organization_id) THEN
        PERFORM reference.refuse('platform_plan_change_offering');
    ELSIF p_lapses_at <= reference.now() THEN
        PERFORM reference.refuse('platform_plan_change_lapse_past');
    END IF;

    SELECT * INTO v_before FROM platform.subscriptions WHERE organization_id = p_organization_id AND status <> 'ended';
    IF (v_before.plan_offering_id, v_before.lapses_at) IS NOT DISTINCT FROM (p_plan_offering_id, p_lapses_at) THEN
        RETURN v_before.id;
    END IF;

    UPDATE platform.subscriptions SET status = 'ended', ended_at = reference.now() WHERE id = v_before.id;
    INSERT INTO platform.subscriptions (organization_id, plan_offering_id, plan_version_id, status, lapses_at)
    SELECT p_organization_id, id, plan_version_id, coalesce(v_before.status, 'active'), p_lapses_at
    FROM platform.plan_offerings WHERE id = p_plan_offering_id
    RETURNING * INTO v_after;

    PERFORM audit.record_staff_action('platform.subscription.plan_changed', p_organization_id, 'platform.subscription',
        v_after.id, audit.change('platform.plan_offering_id', v_before.plan_offering_id, p_plan_offering_id)
                    || audit.change('platform.expires_at', v_before.lapses_at, p_lapses_at), p_reason);
    RETURN v_after.id;
END $$;

CREATE FUNCTION platform.set_subscription_status_as_staff(p_organization_id uuid, p_status text, p_reason text)
RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_before text := CASE p_status WHEN 'active' THEN 'suspended' WHEN 'suspended' THEN 'active' END;
    v_id     uuid;
BEGIN
    PERFORM platform.lock_organization_for_staff(p_organization_id);
    UPDATE platform.subscriptions SET status = p_status
    WHERE organization_id = p_organization_id AND status = v_before
    RETURNING id INTO v_id;
    IF FOUND THEN
        PERFORM audit.record_staff_action(
            CASE p_status WHEN 'active' THEN 'platform.subscription.reactivated' ELSE 'platform.subscription.suspended' END,
            p_organization_id, 'platform.subscription', v_id,
            audit.change('platform.subscription.status', v_before, p_status), p_reason);
    END IF;
END $$;

CREATE FUNCTION platform.require_capability(p_code text) RETURNS void
LANGUAGE sql STABLE AS $$
    SELECT reference.refuse('platform_capability_unavailable')
    WHERE NOT EXISTS (SELECT FROM platform.capabilities WHERE code = p_code AND status = 'active')
$$;

CREATE FUNCTION platform.require_limit(p_code text) RETURNS void
LANGUAGE sql STABLE AS $$
    SELECT reference.refuse('platform_limit_unavailable')
    WHERE NOT EXISTS (SELECT FROM platform.limits WHERE code = p_code AND status = 'active')
$$;

CREATE FUNCTION platform.from_now_until(p_expires_at timestamptz) RETURNS tstzrange
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF p_expires_at <= reference.now() THEN
        PERFORM reference.refuse('platform_override_expiry_past');
    END IF;
    RETURN tstzrange(reference.now(), p_expires_at);
END $$;

CREATE FUNCTION platform.override_capability_as_staff(p_organization_id uuid, p_code text, p_effect text,
                                                      p_expires_at timestamptz, p_reason text) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_id uuid;
BEGIN
    PERFORM platform.lock_organization_for_staff(p_organization_id);
    PERFORM platform.require_capability(p_code);

    INSERT INTO platform.capability_overrides (organization_id, capability_code, effect, reason_text, during)
    VALUES (p_organization_id, p_code, p_effect, p_reason, platform.from_now_until(p_expires_at))
    RETURNING id INTO v_id;

    PERFORM audit.record_staff_action(
        CASE p_effect WHEN 'grant' THEN 'platform.capability_override.granted' ELSE 'platform.capability_override.denied' END,
        p_organization_id, 'platform.capability_override', v_id,
        audit.change('platform.capability_code', NULL, p_code) || audit.change('platform.expires_at', NULL, p_expires_at),
        p_reason);
    RETURN v_id;
END $$;

CREATE FUNCTION platform.revoke_capability_override_as_staff(p_id uuid, p_reason text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_override platform.capability_overrides;
BEGIN
    PERFORM platform.require_staff(p_elevated => true);
    UPDATE platform.capability_overrides SET during = during * tstzrange(NULL, reference.now())
    WHERE id = p_id AND during && tstzrange(reference.now(), NULL)
    RETURNING * INTO v_override;

    IF FOUND THEN
        PERFORM audit.record_staff_action('platform.capability_override.revoked', v_override.organization_id,
            'platform.capability_override', p_id,
            audit.change('platform.capability_code', v_override.capability_code, NULL), p_reason);
    ELSIF NOT EXISTS (SELECT FROM platform.capability_overrides WHERE id = p_id) THEN
        PERFORM reference.refuse('platform_capability_override_not_found');
    END IF;
END $$;

-- It takes the place of the override that is in force, so that raising a limit again is one step.
CREATE FUNCTION platform.override_limit_as_staff(p_organization_id uuid, p_code text, p_value integer,
                                                 p_expires_at timestamptz, p_reason text) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_before integer;
    v_id     uuid;
BEGIN
    PERFORM platform.lock_organization_for_staff(p_organization_id);
    PERFORM platform.require_limit(p_code);
    v_before := platform.effective_limit(p_organization_id, p_code);

    UPDATE platform.limit_overrides SET during = during * tstzrange(NULL, reference.now())
    WHERE organization_id = p_organization_id AND limit_code = p_code AND during && tstzrange(reference.now(), NULL);

    INSERT INTO platform.limit_overrides (organization_id, limit_code, value, reason_text, during)
    VALUES (p_organization_id, p_code, p_value, p_reason, platform.from_now_until(p_expires_at))
    RETURNING id INTO v_id;

    PERFORM audit.record_staff_action('platform.limit_override.set', p_organization_id, 'platform.limit_override', v_id,
        audit.change('platform.limit_code', NULL, p_code) || audit.change('platform.limit_value', v_before, p_value)
        || audit.change('platform.expires_at', NULL, p_expires_at), p_reason);
    RETURN v_id;
END $$;

CREATE FUNCTION platform.revoke_limit_override_as_staff(p_id uuid, p_reason text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_override platform.limit_overrides;
BEGIN
    PERFORM platform.require_staff(p_elevated => true);
    UPDATE platform.limit_overrides SET during = during * tstzrange(NULL, reference.now())
    WHERE id = p_id AND during && tstzrange(reference.now(), NULL)
    RETURNING * INTO v_override;

    IF FOUND THEN
        PERFORM audit.record_staff_action('platform.limit_override.revoked', v_override.organization_id,
            'platform.limit_override', p_id,
            audit.change('platform.limit_code', v_override.limit_code, NULL)
            || audit.change('platform.limit_value', v_override.value,
                            platform.effective_limit(v_override.organization_id, v_override.limit_code)), p_reason);
    ELSIF NOT EXISTS (SELECT FROM platform.limit_overrides WHERE id = p_id) THEN
        PERFORM reference.refuse('platform_limit_override_not_found');
    END IF;
END $$;
