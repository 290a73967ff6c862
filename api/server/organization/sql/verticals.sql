-- Which verticals each business unit runs. An organization always keeps one active vertical in an active unit.

CREATE FUNCTION organization.guard_vertical_activation() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM FROM organization.business_units u, platform.verticals v
    WHERE u.id = NEW.business_unit_id AND u.status = 'active' AND v.code = NEW.vertical_code AND v.status = 'active';
    IF NOT FOUND THEN
        PERFORM reference.refuse('platform_business_unit_vertical_active_context');
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER activation_trg AFTER INSERT OR UPDATE OF status ON organization.business_unit_verticals
FOR EACH ROW WHEN (NEW.status = 'active') EXECUTE FUNCTION organization.guard_vertical_activation();

CREATE TRIGGER immutable_trg BEFORE UPDATE ON organization.business_unit_verticals FOR EACH ROW
WHEN ((OLD.organization_id, OLD.business_unit_id, OLD.vertical_code, OLD.enabled_at)
      <> (NEW.organization_id, NEW.business_unit_id, NEW.vertical_code, NEW.enabled_at))
EXECUTE FUNCTION organization.refuse_change('platform_business_unit_vertical_immutable');

CREATE FUNCTION organization.guard_last_vertical() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM FROM organization.business_unit_verticals v
    JOIN organization.business_units u ON u.id = v.business_unit_id
    WHERE v.organization_id = NEW.organization_id AND v.status = 'active' AND u.status = 'active';
    IF NOT FOUND THEN
        PERFORM reference.refuse('organization_business_unit_last_vertical');
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER last_vertical_trg AFTER UPDATE OF status ON organization.business_unit_verticals
FOR EACH ROW WHEN (OLD.status = 'active' AND NEW.status <> 'active')
EXECUTE FUNCTION organization.guard_last_vertical();

CREATE TRIGGER last_vertical_trg AFTER UPDATE OF status ON organization.business_units
FOR EACH ROW WHEN (OLD.status = 'active' AND NEW.status <> 'active')
EXECUTE FUNCTION organization.guard_last_vertical();

-- Ahead of turning a vertical off. Offers of a role share-lock these rows in the same order.
CREATE FUNCTION organization.lock_verticals() RETURNS void
LANGUAGE sql AS $$
    SELECT FROM organization.business_unit_verticals WHERE status = 'active' ORDER BY id FOR NO KEY UPDATE
$$;
