-- What an organization's plan and overrides entitle it to. The functions run with the caller's rights, so a
-- member learns only about their own organization, and a definer function about any.

-- Null is unlimited. A lapsed or suspended subscription keeps its limits: it must not stop an owner from
-- repairing the team.
CREATE FUNCTION platform.effective_limit(p_organization_id uuid, p_code text) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
DECLARE
    v_now   timestamptz := reference.now();
    v_value integer;
BEGIN
    SELECT value INTO v_value
    FROM platform.limit_overrides
    WHERE organization_id = p_organization_id AND limit_code = p_code AND during @> v_now;
    IF FOUND THEN
        RETURN v_value;
    END IF;

    RETURN (SELECT l.value
            FROM platform.subscriptions s
            JOIN platform.plan_version_limits l USING (plan_version_id)
            WHERE s.organization_id = p_organization_id AND s.status <> 'ended' AND l.limit_code = p_code);
END $$;

-- Nothing is enabled without a running subscription, not even by a grant.
CREATE FUNCTION platform.effective_capability(p_organization_id uuid, p_code text) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    v_now timestamptz := reference.now();
BEGIN
    RETURN EXISTS (
        SELECT FROM platform.subscriptions s
        WHERE s.organization_id = p_organization_id AND s.status = 'active'
          AND coalesce(s.lapses_at > v_now, true)
          AND coalesce((SELECT o.effect = 'grant'
                        FROM platform.capability_overrides o
                        WHERE o.organization_id = p_organization_id AND o.capability_code = p_code
                          AND o.during @> v_now),
                       EXISTS (SELECT FROM platform.plan_version_capabilities c
                               WHERE c.plan_version_id = s.plan_version_id AND c.capability_code = p_code)));
END $$;

CREATE FUNCTION platform.open_markets() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO platform.markets (country_code) SELECT code FROM added;

    INSERT INTO platform.plan_offerings (plan_version_id, country_code, audience)
    SELECT v.id, added.code, p.new_market_audience
    FROM added, platform.plans p
    JOIN platform.plan_versions v ON v.plan_id = p.id AND v.status = 'published'
    WHERE p.new_market_audience IS NOT NULL;
    RETURN NULL;
END $$;

CREATE TRIGGER countries_open_markets_trg AFTER INSERT ON reference.countries
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION platform.open_markets();

-- The offerings that the caller can choose now.
CREATE VIEW platform.available_offerings AS
SELECT o.id, o.country_code, o.audience, o.plan_version_id, v.version_number, p.code AS plan_code,
       p.name AS plan_name
FROM platform.plan_offerings o
JOIN platform.markets m USING (country_code)
JOIN platform.plan_versions v ON v.id = o.plan_version_id
JOIN platform.plans p ON p.id = v.plan_id
WHERE o.status = 'active' AND m.status = 'active' AND v.status = 'published'
  AND tstzrange(o.available_from, o.available_until) @> (SELECT reference.now())
  AND (o.audience = 'public' OR (SELECT platform.is_staff()));
