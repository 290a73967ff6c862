-- Who may read and write the structure. Nothing of it is ever deleted, and what identifies a row never changes.

CALL platform.confine_to_tenant('organization.organizations', 'id');
CALL platform.confine_to_tenant('organization.structure_versions');
CALL platform.confine_to_tenant('organization.legal_entities');
CALL platform.confine_to_tenant('organization.business_units');
CALL platform.confine_to_tenant('organization.business_unit_verticals');
CALL platform.confine_to_tenant('organization.brands');
CALL platform.confine_to_tenant('organization.sales_channels');
CALL platform.confine_to_tenant('organization.sites');
CALL platform.confine_to_tenant('organization.outlets');
CALL platform.confine_to_tenant('organization.outlet_legal_entity_assignments');
CALL platform.confine_to_tenant('organization.outlet_business_unit_assignments');

GRANT SELECT ON platform.verticals, organization.organizations TO orgdesk_runtime, orgdesk_worker;
GRANT SELECT ON organization.structure_versions, organization.dated_outlets, organization.outlet_assignments,
    organization.assignment_targets TO orgdesk_runtime;
GRANT SELECT, INSERT ON organization.legal_entities, organization.business_units,
    organization.business_unit_verticals, organization.brands, organization.sales_channels, organization.sites,
    organization.outlets, organization.outlet_legal_entity_assignments,
    organization.outlet_business_unit_assignments TO orgdesk_runtime;

GRANT UPDATE (name, default_currency, default_locale) ON organization.organizations TO orgdesk_runtime;
GRANT UPDATE (legal_name, trade_name, status) ON organization.legal_entities TO orgdesk_runtime;
GRANT UPDATE (name, status) ON organization.business_units, organization.brands, organization.sales_channels
    TO orgdesk_runtime;
GRANT UPDATE (status, disabled_at) ON organization.business_unit_verticals TO orgdesk_runtime;
GRANT UPDATE (name, country_code, timezone, address, city, region, postal_code, latitude, longitude, status)
    ON organization.sites TO orgdesk_runtime;
GRANT UPDATE (name, parent_outlet_id, status) ON organization.outlets TO orgdesk_runtime;
GRANT UPDATE (valid_until, uncut_until, status) ON organization.outlet_legal_entity_assignments,
    organization.outlet_business_unit_assignments TO orgdesk_runtime;

-- The ids of the tenant's sites, and of its outlets, whose text or whose site's text holds p_text: at most
-- p_limit. They are definer functions because under row security the trigram indexes go unused.
CREATE FUNCTION organization.search_sites(p_text text, p_limit integer) RETURNS uuid[]
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    v_organization_id uuid := CASE WHEN identity.sees_every_place() THEN identity.current_organization_id() END;
    v_pattern         text := reference.containing(p_text);
BEGIN
    RETURN ARRAY(SELECT s.id FROM organization.sites s
                 WHERE s.organization_id = v_organization_id AND s.search_text LIKE v_pattern
                 LIMIT p_limit);
END $$;

CREATE FUNCTION organization.search_outlets(p_text text, p_limit integer) RETURNS uuid[]
LANGUAGE plpgsql STABLE SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    v_organization_id uuid := CASE WHEN identity.sees_every_place() THEN identity.current_organization_id() END;
    v_pattern         text := reference.containing(p_text);
BEGIN
    RETURN ARRAY((SELECT o.id FROM organization.outlets o
                  WHERE o.organization_id = v_organization_id AND o.search_text LIKE v_pattern
                  LIMIT p_limit)
                 UNION
                 (SELECT o.id FROM organization.sites s
                  JOIN organization.outlets o ON o.site_id = s.id
                  WHERE s.organization_id = v_organization_id AND s.search_text LIKE v_pattern
                  LIMIT p_limit)
                 LIMIT p_limit);
END $$;
GRANT EXECUTE ON FUNCTION organization.search_sites, organization.search_outlets TO orgdesk_runtime;
