-- Turning a signed-in person into the owner of a new organization.

CREATE FUNCTION platform.check_provisioning_choices(p_country_code text, p_currency text, p_locale text,
                                                    p_vertical_codes text[], p_plan_offering_id uuid) RETURNS void
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM platform.markets WHERE country_code = p_country_code AND status = 'active') THEN
        PERFORM reference.refuse('platform_provisioning_market');
    ELSIF NOT EXISTS (SELECT FROM reference.currencies WHERE code = p_currency) THEN
        PERFORM reference.refuse('platform_provisioning_currency');
    ELSIF NOT EXISTS (SELECT FROM reference.locales WHERE code = p_locale) THEN
        PERFORM reference.refuse('platform_provisioning_locale');
    ELSIF cardinality(p_vertical_codes) = 0
          OR NOT p_vertical_codes <@ ARRAY(SELECT code FROM platform.verticals WHERE status = 'active') THEN
        PERFORM reference.refuse('platform_provisioning_verticals');
    ELSIF NOT EXISTS (SELECT FROM platform.available_offerings
                      WHERE id = p_plan_offering_id AND country_code = p_country_code) THEN
        PERFORM reference.refuse('platform_provisioning_offering');
    END IF;
END $$;

-- The rest of the transaction is in the new organization, as its owner.
CREATE FUNCTION platform.provision_organization_for_caller(
    p_code text, p_name text, p_country_code text, p_currency text, p_locale text,
    p_unit_code text, p_unit_name text, p_vertical_codes text[], p_plan_offering_id uuid) RETURNS uuid
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_organization_id uuid;
    v_unit_id         uuid;
BEGIN
    IF identity.current_impersonation_id() IS NOT NULL THEN
        PERFORM reference.refuse('platform_impersonation_restricted');
    ELSIF NOT EXISTS (SELECT FROM identity.identities
                      WHERE id = identity.current_identity_id() AND status = 'active') THEN
        PERFORM reference.refuse('identity_session_required');
    END IF;
    PERFORM platform.check_provisioning_choices(p_country_code, p_currency, p_locale, p_vertical_codes,
                                                p_plan_offering_id);

    INSERT INTO organization.organizations (code, name, country_code, default_currency, default_locale)
    VALUES (p_code, p_name, p_country_code, p_currency, p_locale)
    RETURNING id INTO v_organization_id;

    INSERT INTO platform.subscriptions (organization_id, plan_offering_id, plan_version_id)
    SELECT v_organization_id, id, plan_version_id FROM platform.plan_offerings WHERE id = p_plan_offering_id;

    PERFORM identity.set_tenant(v_organization_id,
                                identity.seat_owner(v_organization_id, identity.current_identity_id()));

    INSERT INTO organization.business_units (organization_id, code, name)
    VALUES (v_organization_id, p_unit_code, p_unit_name)
    RETURNING id INTO v_unit_id;

    INSERT INTO organization.business_unit_verticals (organization_id, business_unit_id, vertical_code)
    SELECT DISTINCT v_organization_id, v_unit_id, unnest(p_vertical_codes);

    PERFORM audit.record('organization.provisioned', 'organization.organization', v_organization_id,
                         audit.change('organization.code', NULL, p_code)
                         || audit.change('organization.name', NULL, p_name)
                         || audit.change('organization.default_locale', NULL, p_locale)
                         || audit.change('organization.default_currency', NULL, p_currency)
                         || audit.change('platform.plan_offering_id', NULL, p_plan_offering_id));
    RETURN v_organization_id;
END $$;
