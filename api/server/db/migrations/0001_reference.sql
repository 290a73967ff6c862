-- Schemas, the world's fixed lists, and the few functions that table definitions may use.
-- Every other function, trigger, policy, view and grant lives in ../logic.

ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;

CREATE SCHEMA identity;
CREATE SCHEMA organization;
CREATE SCHEMA platform;
CREATE SCHEMA audit;
CREATE SCHEMA events;

CREATE EXTENSION btree_gist SCHEMA reference;
CREATE EXTENSION pg_trgm SCHEMA reference;
CREATE EXTENSION unaccent SCHEMA reference;

-- Only the owner role can write this, so tests age things without waiting and nobody else can.
CREATE TABLE reference.clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    shift    interval NOT NULL DEFAULT '0'
);
INSERT INTO reference.clock DEFAULT VALUES;

-- The time that every rule reads. It costs a look-up, so over many rows write (SELECT reference.now()).
CREATE FUNCTION reference.now() RETURNS timestamptz
LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
BEGIN
    RETURN pg_catalog.statement_timestamp() + (SELECT shift FROM reference.clock);
END $$;

-- Text without case or accents, for stored search columns and for what is searched in them.
CREATE FUNCTION reference.fold(value text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE STRICT
RETURN lower(reference.unaccent('reference.unaccent'::regdictionary, value));

-- A LIKE pattern that finds `value` literally, anywhere in a folded column.
CREATE FUNCTION reference.containing(value text) RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE STRICT
RETURN '%' || replace(replace(replace(reference.fold(value), '\', '\\'), '%', '\%'), '_', '\_') || '%';

-- Breaks a named rule. The server maps the name to a problem; `extra` adds members to the problem's body,
-- except for retryAfterSeconds, which becomes the Retry-After header.
CREATE FUNCTION reference.refuse(rule text, extra jsonb DEFAULT NULL) RETURNS void
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RAISE check_violation USING MESSAGE = rule, CONSTRAINT = rule, HINT = coalesce(extra, '{}')::text;
END $$;

-- Each start of `migrate` fills these from ICU.
CREATE TABLE reference.countries (
    code   text PRIMARY KEY CHECK (code ~ '^[A-Z]{2}$'),
    alpha3 text NOT NULL,
    name   text NOT NULL
);

CREATE TABLE reference.currencies (
    code text PRIMARY KEY CHECK (code ~ '^[A-Z]{3}$')
);

CREATE TABLE reference.locales (
    code text PRIMARY KEY -- BCP 47, such as es-CO
);

CREATE TABLE reference.time_zones (
    name          text PRIMARY KEY, -- an IANA name or alias
    database_name text NOT NULL     -- the same zone by a name that this PostgreSQL knows: use it in AT TIME ZONE
);

-- Ties the database to one set of keys, so that a server with other keys refuses to start.
CREATE TABLE platform.key_fingerprint (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    fingerprint bytea NOT NULL
);

-- Fixed-window counters for limits that must hold across restarts and replicas.
CREATE TABLE platform.counters (
    key     text PRIMARY KEY,
    hits    integer NOT NULL,
    ends_at timestamptz NOT NULL
);
