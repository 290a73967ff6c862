-- Clears the ground: after this, the database holds only what migrations made, so that the modules' SQL
-- can be plain CREATE and GRANT statements and nothing stale outlives them.

SET LOCAL search_path = pg_catalog;
SET LOCAL check_function_bodies = off;

-- It belongs to no schema, so a backup does not carry it.
ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;

CREATE SCHEMA IF NOT EXISTS reference;
CREATE TABLE IF NOT EXISTS reference.migrations (
    name       text PRIMARY KEY,
    checksum   bytea NOT NULL,
    applied_at timestamptz NOT NULL DEFAULT now()
);

DO $$
DECLARE
    v_schemas   name[] := '{identity, organization, platform, audit, events}';
    v_statement text;
BEGIN
    FOR v_statement IN
        WITH relation AS (
            SELECT c.oid::regclass AS name, c.relkind
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
            WHERE n.nspname = ANY (v_schemas || 'reference'::name) AND c.relkind IN ('r', 'p', 'v', 'S')
        )
        SELECT statement FROM (
            SELECT 1, format('DROP TRIGGER %I ON %s', tgname, name)
            FROM pg_trigger JOIN relation ON name = tgrelid WHERE NOT tgisinternal
            UNION ALL
            SELECT 2, format('DROP POLICY %I ON %s', polname, name) FROM pg_policy JOIN relation ON name = polrelid
            UNION ALL
            -- Without its policy, forced security would hide every row from a migration's UPDATE.
            SELECT 3, format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', name) FROM relation WHERE relkind = 'r'
            UNION ALL
            SELECT 4, format('REVOKE ALL ON %s FROM orgdesk_runtime, orgdesk_worker', name) FROM relation
            UNION ALL
            SELECT 5, format('DROP VIEW IF EXISTS %s CASCADE', name) FROM relation WHERE relkind = 'v'
        ) AS step (position, statement)
        ORDER BY position
    LOOP
        EXECUTE v_statement;
    END LOOP;

    -- No CASCADE: a table that depends on a function of the logic must fail here, not lose a column.
    SELECT 'DROP ROUTINE ' || string_agg(p.oid::regprocedure::text, ', ') INTO v_statement
    FROM pg_proc p JOIN pg_namespace n ON n.oid = p.pronamespace
    WHERE n.nspname = ANY (v_schemas);
    IF v_statement IS NOT NULL THEN
        EXECUTE v_statement;
    END IF;
END $$;
