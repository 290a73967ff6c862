-- The demo's organization, its owner, and what its outlets refer to. Every name in these scripts is invented.
-- They run as the owner role, since only it may write the past. pg_temp.demo holds the owner and the sizes.

ANALYZE demo;
SET LOCAL jit = off;
SET LOCAL work_mem = '64MB';

-- A number from 0 to p_count - 1 that looks random, and is the same in every demo.
CREATE FUNCTION pg_temp.pick(p_topic text, p_number integer, p_count integer) RETURNS integer
LANGUAGE sql IMMUTABLE RETURN (hashtext(p_topic || p_number::text) & 2147483647) % p_count;

INSERT INTO organization.organizations (id, code, name, country_code, default_currency, default_locale, created_at)
SELECT organization_id, code, 'Maple & Lime (invented demo)', 'US', 'USD', 'en-US', now - interval '5 years' FROM demo;

INSERT INTO platform.subscriptions (organization_id, plan_offering_id, plan_version_id, started_at)
SELECT demo.organization_id, o.id, v.id, demo.now - interval '5 years'
FROM demo, platform.plans p
JOIN platform.plan_versions v ON v.plan_id = p.id
JOIN platform.plan_offerings o ON o.plan_version_id = v.id AND o.country_code = 'US'
WHERE p.code = 'unlimited' AND v.status <> 'draft'
ORDER BY v.version_number DESC LIMIT 1;

SELECT identity.set_tenant(organization_id, identity.seat_owner(organization_id, owner_id)) FROM demo;

CREATE TEMPORARY TABLE element ON COMMIT DROP AS
SELECT gen_random_uuid() AS id, *
FROM (VALUES (1, 'business_unit', 'restaurants', 'Restaurants', 'restaurant'),
             (2, 'business_unit', 'cafes', 'Cafés', 'restaurant'),
             (3, 'business_unit', 'markets', 'Markets', 'retail'),
             (4, 'business_unit', 'flagships', 'Flagships and travel', 'restaurant retail'),
             (5, 'brand', 'lime', 'Lime Kitchen', NULL),
             (6, 'brand', 'maple', 'Maple Bakery Café', NULL),
             (7, 'brand', 'pantry', 'Little Pantry', NULL),
             (8, 'legal_entity', 'holding', 'Maple & Lime Holdings, Inc.', 'US'),
             (9, 'legal_entity', 'us', 'Maple & Lime USA, LLC', 'US'),
             (10, 'legal_entity', 'co', 'Maple & Lime Colombia S.A.S.', 'CO'),
             (11, 'legal_entity', 'mx', 'Maple & Lime México, S.A. de C.V.', 'MX'),
             (12, 'legal_entity', 'br', 'Maple & Lime Brasil Ltda.', 'BR'),
             (13, 'legal_entity', 'franchise', 'Paper Kite Franchise Partners, LP', 'US'))
    AS e (n, kind, code, name, detail);

INSERT INTO organization.business_units (id, organization_id, code, name, created_at)
SELECT e.id, organization_id, e.code, name, now - interval '5 years' + n * interval '1 hour'
FROM demo, element e WHERE kind = 'business_unit';

INSERT INTO organization.business_unit_verticals (organization_id, business_unit_id, vertical_code, enabled_at)
SELECT organization_id, id, string_to_table(detail, ' '), now - interval '5 years'
FROM demo, element WHERE kind = 'business_unit';

INSERT INTO organization.brands (id, organization_id, code, name, created_at)
SELECT e.id, organization_id, e.code, name, now - interval '5 years' + n * interval '1 hour'
FROM demo, element e WHERE kind = 'brand';

INSERT INTO organization.legal_entities (id, organization_id, code, legal_name, incorporation_country, created_at)
SELECT e.id, organization_id, e.code, name, detail, now - interval '5 years' + n * interval '1 hour'
FROM demo, element e WHERE kind = 'legal_entity';

INSERT INTO organization.sales_channels (organization_id, code, name, channel_kind)
SELECT organization_id, c.*
FROM demo, (VALUES ('counter', 'Counter', 'pos'), ('web', 'Online orders', 'storefront'),
                   ('kiosk', 'Self-order kiosks', 'kiosk')) c;

WITH role AS (
    INSERT INTO identity.roles (organization_id, code, name)
    SELECT organization_id, 'area_manager', 'Area manager' FROM demo
    RETURNING id, organization_id)
INSERT INTO identity.role_permissions (role_id, permission_code, organization_id)
SELECT id, 'identity.team.manage', organization_id FROM role;
