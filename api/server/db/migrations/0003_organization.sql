-- An organization, which is the tenant, and its structure.

CREATE TABLE organization.organizations (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    code             text NOT NULL,
    name             text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    country_code     text NOT NULL CONSTRAINT organizations_country_fk REFERENCES reference.countries,
    default_currency text NOT NULL CONSTRAINT organizations_currency_fk REFERENCES reference.currencies,
    default_locale   text NOT NULL CONSTRAINT organizations_locale_fk REFERENCES reference.locales,
    status           text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'archived')),
    created_at       timestamptz NOT NULL DEFAULT reference.now()
);
CREATE UNIQUE INDEX organizations_code_uq ON organization.organizations (lower(code));

CREATE TABLE platform.verticals (
    code   text PRIMARY KEY CHECK (code ~ '^[a-z][a-z0-9_]{1,79}$'),
    name   text NOT NULL,
    status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'deprecated', 'retired'))
);
INSERT INTO platform.verticals (code, name)
VALUES ('hospitality', 'Hospitality'), ('restaurant', 'Restaurant'), ('retail', 'Retail');
