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

-- Moves with every change to the profile or the structure. Its row is also the first lock of every such change.
CREATE TABLE organization.structure_versions (
    organization_id uuid PRIMARY KEY REFERENCES organization.organizations,
    version         bigint NOT NULL DEFAULT 1
);

-- In search_text a line break parts the values: no search holds one, so none matches across two of them.

CREATE TABLE organization.legal_entities (
    id                    uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id       uuid NOT NULL REFERENCES organization.organizations,
    code                  text NOT NULL CHECK (length(code) BETWEEN 1 AND 50),
    legal_name            text NOT NULL CHECK (length(legal_name) BETWEEN 1 AND 200),
    trade_name            text CHECK (length(trade_name) BETWEEN 1 AND 200),
    incorporation_country text NOT NULL CONSTRAINT legal_entities_country_fk REFERENCES reference.countries,
    status                text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at            timestamptz NOT NULL DEFAULT reference.now(),
    sort_name             text GENERATED ALWAYS AS (reference.fold(legal_name)) STORED,
    search_text           text GENERATED ALWAYS AS (
        reference.fold(code || E'\n' || legal_name || E'\n' || coalesce(trade_name, ''))) STORED,
    UNIQUE (id, organization_id)
);
CREATE UNIQUE INDEX legal_entities_code_uq ON organization.legal_entities (organization_id, lower(code));

CREATE TABLE organization.business_units (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    code            text NOT NULL CONSTRAINT business_units_code_chk CHECK (code ~ '^[A-Za-z0-9][A-Za-z0-9._-]{0,79}$'),
    name            text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    sort_name       text GENERATED ALWAYS AS (reference.fold(name)) STORED,
    search_text     text GENERATED ALWAYS AS (reference.fold(code || E'\n' || name)) STORED,
    UNIQUE (id, organization_id)
);
CREATE UNIQUE INDEX business_units_code_uq ON organization.business_units (organization_id, lower(code));

CREATE TABLE organization.business_unit_verticals (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id  uuid NOT NULL,
    business_unit_id uuid NOT NULL,
    vertical_code    text NOT NULL CONSTRAINT business_unit_verticals_vertical_fk REFERENCES platform.verticals,
    status           text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive')),
    enabled_at       timestamptz NOT NULL DEFAULT reference.now(), -- the first activation
    disabled_at      timestamptz,
    CONSTRAINT business_unit_verticals_unit_fk FOREIGN KEY (business_unit_id, organization_id)
        REFERENCES organization.business_units (id, organization_id),
    CONSTRAINT business_unit_verticals_unit_vertical_uq UNIQUE (business_unit_id, vertical_code),
    CONSTRAINT business_unit_verticals_state_chk CHECK ((status = 'active') = (disabled_at IS NULL))
);
CREATE INDEX business_unit_verticals_organization_idx ON organization.business_unit_verticals (organization_id);

CREATE TABLE organization.brands (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    code            text NOT NULL CHECK (length(code) BETWEEN 1 AND 50),
    name            text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    sort_name       text GENERATED ALWAYS AS (reference.fold(name)) STORED,
    search_text     text GENERATED ALWAYS AS (reference.fold(code || E'\n' || name)) STORED,
    UNIQUE (id, organization_id)
);
CREATE UNIQUE INDEX brands_code_uq ON organization.brands (organization_id, lower(code));

CREATE TABLE organization.sales_channels (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    code            text NOT NULL CHECK (length(code) BETWEEN 1 AND 50),
    name            text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    channel_kind    text NOT NULL CONSTRAINT sales_channels_kind_chk CHECK (channel_kind IN (
        'pos', 'storefront', 'kiosk', 'marketplace', 'api', 'phone', 'manual', 'import', 'other')),
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    sort_name       text GENERATED ALWAYS AS (reference.fold(name)) STORED,
    search_text     text GENERATED ALWAYS AS (reference.fold(code || E'\n' || name)) STORED
);
CREATE UNIQUE INDEX sales_channels_code_uq ON organization.sales_channels (organization_id, lower(code));

CREATE TABLE organization.sites (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    code            text NOT NULL CHECK (length(code) BETWEEN 1 AND 50),
    name            text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    country_code    text NOT NULL CONSTRAINT sites_country_fk REFERENCES reference.countries,
    timezone        text NOT NULL CONSTRAINT sites_timezone_known REFERENCES reference.time_zones,
    address         text CHECK (length(address) BETWEEN 1 AND 500),
    city            text CHECK (length(city) BETWEEN 1 AND 200),
    region          text CHECK (length(region) BETWEEN 1 AND 200),
    postal_code     text CHECK (length(postal_code) BETWEEN 1 AND 50),
    latitude        double precision CONSTRAINT sites_latitude_chk CHECK (latitude BETWEEN -90 AND 90),
    longitude       double precision CONSTRAINT sites_longitude_chk CHECK (longitude BETWEEN -180 AND 180),
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    sort_name       text GENERATED ALWAYS AS (left(reference.fold(name), 200)) STORED,
    search_text     text GENERATED ALWAYS AS (
        reference.fold(code || E'\n' || name || E'\n' || coalesce(address, '') || E'\n' || coalesce(city, '')
                       || E'\n' || coalesce(region, '') || E'\n' || coalesce(postal_code, ''))) STORED,
    UNIQUE (id, organization_id),
    CONSTRAINT sites_coordinates_chk CHECK ((latitude IS NULL) = (longitude IS NULL))
);
CREATE UNIQUE INDEX sites_code_uq ON organization.sites (organization_id, lower(code));
CREATE INDEX sites_name_idx ON organization.sites (organization_id, sort_name, id);
CREATE INDEX sites_created_idx ON organization.sites (organization_id, created_at, id);
CREATE INDEX sites_search_idx ON organization.sites USING gin (search_text reference.gin_trgm_ops);

CREATE TABLE organization.outlets (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id  uuid NOT NULL,
    code             text NOT NULL CHECK (length(code) BETWEEN 1 AND 50),
    name             text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    brand_id         uuid NOT NULL,
    site_id          uuid NOT NULL,
    parent_outlet_id uuid CONSTRAINT outlets_not_self_parent_chk CHECK (parent_outlet_id <> id),
    status           text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'inactive', 'archived')),
    created_at       timestamptz NOT NULL DEFAULT reference.now(),
    sort_name        text GENERATED ALWAYS AS (left(reference.fold(name), 200)) STORED,
    search_text      text GENERATED ALWAYS AS (reference.fold(code || E'\n' || name)) STORED,
    UNIQUE (id, organization_id),
    UNIQUE (site_id, id, organization_id), -- also finds a site's outlets
    CONSTRAINT outlets_brand_organization_fk FOREIGN KEY (brand_id, organization_id)
        REFERENCES organization.brands (id, organization_id),
    CONSTRAINT outlets_site_organization_fk FOREIGN KEY (site_id, organization_id)
        REFERENCES organization.sites (id, organization_id),
    CONSTRAINT outlets_parent_site_organization_fk FOREIGN KEY (site_id, parent_outlet_id, organization_id)
        REFERENCES organization.outlets (site_id, id, organization_id)
);
CREATE UNIQUE INDEX outlets_code_uq ON organization.outlets (organization_id, lower(code));
CREATE INDEX outlets_name_idx ON organization.outlets (organization_id, sort_name, id);
CREATE INDEX outlets_created_idx ON organization.outlets (organization_id, created_at, id);
CREATE INDEX outlets_brand_idx ON organization.outlets (brand_id, organization_id);
CREATE INDEX outlets_parent_idx ON organization.outlets (parent_outlet_id, organization_id)
    WHERE parent_outlet_id IS NOT NULL;
CREATE INDEX outlets_search_idx ON organization.outlets USING gin (search_text reference.gin_trgm_ops);

-- An assignment holds from valid_from up to, and not on, valid_until, by the calendar of the outlet's site.
-- Only active rows count: a superseded one was replaced on its first day, a cancelled one never began.
-- While a later assignment cuts a row short, uncut_until keeps the end that it had, or infinity.

CREATE TABLE organization.outlet_legal_entity_assignments (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL,
    outlet_id       uuid NOT NULL,
    legal_entity_id uuid NOT NULL,
    valid_from      date NOT NULL,
    valid_until     date,
    uncut_until     date,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'superseded', 'cancelled')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    CONSTRAINT outlet_legal_entity_outlet_fk FOREIGN KEY (outlet_id, organization_id)
        REFERENCES organization.outlets (id, organization_id),
    CONSTRAINT outlet_legal_entity_target_fk FOREIGN KEY (legal_entity_id, organization_id)
        REFERENCES organization.legal_entities (id, organization_id),
    CONSTRAINT outlet_legal_entity_period_chk CHECK (valid_until > valid_from),
    -- With the tenant in the key, a clash never reveals another organization's row. It is hashed so that the
    -- planner never reads a whole tenant through this index to find one outlet.
    CONSTRAINT outlet_legal_entity_no_overlap EXCLUDE USING gist (
        outlet_id WITH =, uuid_hash(organization_id) WITH =, daterange(valid_from, valid_until) WITH &&)
        WHERE (status = 'active')
);
CREATE INDEX outlet_legal_entity_outlet_idx ON organization.outlet_legal_entity_assignments (outlet_id, valid_from);
CREATE INDEX outlet_legal_entity_target_idx ON organization.outlet_legal_entity_assignments (legal_entity_id);

CREATE TABLE organization.outlet_business_unit_assignments (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id  uuid NOT NULL,
    outlet_id        uuid NOT NULL,
    business_unit_id uuid NOT NULL,
    valid_from       date NOT NULL,
    valid_until      date,
    uncut_until      date,
    status           text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'superseded', 'cancelled')),
    created_at       timestamptz NOT NULL DEFAULT reference.now(),
    CONSTRAINT outlet_business_unit_outlet_fk FOREIGN KEY (outlet_id, organization_id)
        REFERENCES organization.outlets (id, organization_id),
    CONSTRAINT outlet_business_unit_target_fk FOREIGN KEY (business_unit_id, organization_id)
        REFERENCES organization.business_units (id, organization_id),
    CONSTRAINT outlet_business_unit_period_chk CHECK (valid_until > valid_from),
    CONSTRAINT outlet_business_unit_no_overlap EXCLUDE USING gist (
        outlet_id WITH =, uuid_hash(organization_id) WITH =, daterange(valid_from, valid_until) WITH &&)
        WHERE (status = 'active')
);
CREATE INDEX outlet_business_unit_outlet_idx ON organization.outlet_business_unit_assignments (outlet_id, valid_from);
CREATE INDEX outlet_business_unit_target_idx ON organization.outlet_business_unit_assignments (business_unit_id);

-- What organization.assign() does for one outlet.
CREATE TYPE organization.assignment_step AS (
    outlet_id          uuid,
    target_id          uuid,
    valid_from         date,
    outcome            text, -- created, moved (its end) or unchanged
    assignment_id      uuid,
    previous_id        uuid, -- the assignment that covered valid_from, if any
    previous_target_id uuid,
    previous_until     date
);
