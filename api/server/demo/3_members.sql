-- Members besides the owner: three who look after a part of the chain, and then the crews of the outlets.
-- They have no password, and their addresses are in a domain that cannot exist.

CREATE TEMPORARY TABLE member ON COMMIT DROP AS
SELECT n, gen_random_uuid() AS identity_id, gen_random_uuid() AS id, gen_random_uuid() AS role_assignment_id,
       given || ' ' || family AS name,
       reference.fold(given || '.' || family) || CASE WHEN n > 1640 THEN n::text ELSE '' END
           || '@' || demo.code || '.example' AS email,
       demo.now - (1 + pg_temp.pick('joined', n, 190)) * interval '23 hours 17 minutes' AS joined_at
FROM demo, generate_series(1, demo.members - 1) n,
LATERAL (SELECT ('{Amara,Mateo,Priya,Lucas,Sofía,Noah,Camila,Kenji,Valentina,Owen,Beatriz,Tariq,Elena,Joaquín,Hannah,Thiago,Imani,Andrés,Mei,Caleb,Luana,Diego,Freya,Samir,Inés,Marcus,Yara,Felipe,Nora,João,Ximena,Theo,Aisha,Gabriel,Paloma,Ivan,Renata,Emeka,Clara,Tomás}'::text[])[1 + n % 40] AS given,
                ('{Okafor,Rincón,Natarajan,Ferreira,Quintero,Lindqvist,Barbosa,Morita,Salcedo,Whitlock,Teixeira,Haddad,Petrova,Ibáñez,Brandt,Nogueira,Mwangi,Cárdenas,Zhou,Ashby,Pacheco,Montoya,Dunmore,Farouk,Valdés,Ellery,Siqueira,Arango,Keane,Guimarães,Orozco,Marlowe,Rahman,Fontes,Escobar,Novak,Lacerda,Adeyemi,Winslow,Beltrán,Holloway}'::text[])[1 + n * 7 % 41] AS family) person;

-- A crew is a manager and two whose roles suit the brand. In a large chain the crews
-- grow at its first thousand outlets, since the database checks each pair of role and place on its own.
CREATE TEMPORARY TABLE post ON COMMIT DROP AS
SELECT m.n, m.id AS membership_id, m.role_assignment_id, m.joined_at, r.id AS role_id, r.code AS role_code,
       coalesce(area.kind, 'outlet') AS kind, CASE WHEN area.n IS NULL THEN o.id ELSE e.id END AS place_id,
       area.n IS NULL AND r.code = 'manager' AND o.n % 6 = 0 AS include_descendants
FROM demo
CROSS JOIN member m
LEFT JOIN (VALUES (1, 'manager', 'organization', NULL), (2, 'area_manager', 'business_unit', 'restaurants'),
                  (3, 'area_manager', 'legal_entity', 'co'), (24, 'manager', 'brand', 'maple'))
    AS area (n, role_code, kind, code) ON area.n = m.n
LEFT JOIN element e ON e.kind = area.kind AND e.code = area.code
JOIN outlet o ON o.n = greatest(m.n - 4, 0) / 3 % least(demo.outlets - (NOT demo.is_sized)::integer, 1000)
JOIN identity.roles r ON coalesce(r.organization_id, demo.organization_id) = demo.organization_id
    AND r.code = coalesce(area.role_code,
        CASE WHEN m.n % 3 = 1 THEN CASE WHEN m.n < 4 + 3 * demo.outlets THEN 'manager' ELSE 'cashier' END
             WHEN o.brand = 'pantry' THEN ('{sales_associate,stock_keeper,cashier}'::text[])[1 + pg_temp.pick('role', m.n, 3)]
             ELSE ('{waiter,kitchen,waiter,bar,cashier}'::text[])[1 + pg_temp.pick('role', m.n, 5)] END);

-- Some managers also work the till at the first outlet's site.
INSERT INTO post
SELECT p.n, p.membership_id, gen_random_uuid(), p.joined_at, r.id, r.code, 'site', o.site_id, false
FROM post p, outlet o, identity.roles r
WHERE p.n IN (7, 10) AND p.role_code = 'manager' AND o.n = 0 AND r.code = 'cashier' AND r.organization_id IS NULL;

ANALYZE member, post;

INSERT INTO identity.identities (id, display_name, locale, created_at)
SELECT identity_id, name, 'en', joined_at FROM member;
ANALYZE identity.identities;

INSERT INTO identity.login_identifiers (identity_id, identifier_type, normalized_value, verified_at)
SELECT identity_id, 'email', email, joined_at FROM member;
ANALYZE identity.login_identifiers (identity_id);

INSERT INTO identity.memberships (id, organization_id, identity_id, joined_at)
SELECT id, organization_id, identity_id, joined_at FROM demo, member;
UPDATE identity.memberships SET joined_at = (SELECT now - interval '5 years' FROM demo)
WHERE id = identity.current_membership_id();
ANALYZE identity.memberships (id, organization_id, status);

INSERT INTO identity.role_assignments (id, organization_id, membership_id, role_id, assigned_at, assigned_by, ends_on)
SELECT role_assignment_id, organization_id, membership_id, role_id, joined_at, owner_id,
       CASE WHEN n IN (9, 17) THEN now::date + n + 3 END
FROM demo, post;
ANALYZE identity.role_assignments;

-- Planning each of those checks anew would cost several times as much as running it.
SET LOCAL plan_cache_mode = force_generic_plan;
DISCARD PLANS;
INSERT INTO identity.access_scopes (organization_id, role_assignment_id, kind, place_id, include_descendants)
SELECT organization_id, role_assignment_id, kind, place_id, include_descendants FROM demo, post;
ANALYZE identity.access_scopes, identity.role_history;

UPDATE identity.role_history h SET held_from = m.joined_at
FROM identity.memberships m
WHERE m.id = ANY (ARRAY(SELECT id FROM member WHERE n <= 1000) || identity.current_membership_id())
  AND h.membership_id = m.id;

-- People who are away or have left, unless the caller asked for an exact number.
UPDATE identity.memberships m SET status = CASE member.n WHEN 20 THEN 'ended' ELSE 'suspended' END
FROM demo, member
WHERE NOT demo.is_sized AND member.n IN (12, 20, 29) AND m.id = member.id;
