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
