-- Support staff, their visits to organizations, and the plans that organizations are on.

CREATE TABLE platform.staff_members (
    identity_id uuid PRIMARY KEY REFERENCES identity.identities,
    added_at    timestamptz NOT NULL DEFAULT reference.now()
);

CREATE TABLE platform.impersonations (
    id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id   uuid NOT NULL REFERENCES organization.organizations,
    membership_id     uuid NOT NULL,
    staff_identity_id uuid NOT NULL REFERENCES identity.identities,
    reason_text       text NOT NULL,
    may_write         boolean NOT NULL DEFAULT false,
    started_at        timestamptz NOT NULL DEFAULT reference.now(),
    expires_at        timestamptz NOT NULL,
    ended_at          timestamptz,
    FOREIGN KEY (membership_id, organization_id) REFERENCES identity.memberships (id, organization_id),
    CONSTRAINT impersonations_at_most_an_hour_chk CHECK (expires_at <= started_at + interval '1 hour')
);
CREATE INDEX impersonations_organization_idx ON platform.impersonations (organization_id, started_at);

-- The answers to commands that were sent with an Idempotency-Key, for when they are sent again.
CREATE TABLE platform.idempotent_requests (
    idempotency_key text PRIMARY KEY,
    identity_id     uuid NOT NULL REFERENCES identity.identities,
    fingerprint     bytea NOT NULL, -- of the route and the body
    status          integer NOT NULL,
    answer          jsonb,
    answered_at     timestamptz NOT NULL DEFAULT reference.now()
);

-- A country in which organizations can be created. A trigger opens one for each country.
CREATE TABLE platform.markets (
    country_code text PRIMARY KEY REFERENCES reference.countries,
    status       text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'closed'))
);

-- What a plan can include, by the codes that this and other services check.
CREATE TABLE platform.capabilities (
    code   text PRIMARY KEY,
    name   text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'deprecated'))
);

-- What a plan can put a number on.
CREATE TABLE platform.limits (
    code   text PRIMARY KEY,
    name   text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    status text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'deprecated'))
);

CREATE TABLE platform.plans (
    id                  uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    code                text NOT NULL CONSTRAINT plans_code_uq UNIQUE,
    name                text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    new_market_audience text CHECK (new_market_audience IN ('public', 'staff')) -- null: not offered there
);

-- Only a draft changes, so an organization keeps the terms that it subscribed to.
CREATE TABLE platform.plan_versions (
    id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    plan_id        uuid NOT NULL REFERENCES platform.plans,
    version_number integer NOT NULL CHECK (version_number > 0),
    status         text NOT NULL DEFAULT 'draft' CHECK (status IN ('draft', 'published', 'retired')),
    UNIQUE (plan_id, version_number)
);
CREATE UNIQUE INDEX plan_versions_one_draft_uq ON platform.plan_versions (plan_id) WHERE status = 'draft';
CREATE UNIQUE INDEX plan_versions_one_published_uq ON platform.plan_versions (plan_id) WHERE status = 'published';

CREATE TABLE platform.plan_version_capabilities (
    plan_version_id uuid NOT NULL REFERENCES platform.plan_versions,
    capability_code text NOT NULL REFERENCES platform.capabilities,
    PRIMARY KEY (plan_version_id, capability_code)
);

CREATE TABLE platform.plan_version_limits (
    plan_version_id uuid NOT NULL REFERENCES platform.plan_versions,
    limit_code      text NOT NULL REFERENCES platform.limits,
    value           integer CHECK (value >= 0), -- null, like no row, is unlimited
    PRIMARY KEY (plan_version_id, limit_code)
);

-- A version on offer in one market: to anyone, or only for staff to choose.
CREATE TABLE platform.plan_offerings (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    plan_version_id uuid NOT NULL REFERENCES platform.plan_versions,
    country_code    text NOT NULL CONSTRAINT plan_offerings_market_fk REFERENCES platform.markets,
    audience        text NOT NULL CHECK (audience IN ('public', 'staff')),
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'paused', 'retired')),
    available_from  timestamptz,
    available_until timestamptz,
    UNIQUE (country_code, plan_version_id),
    CONSTRAINT plan_offerings_window_chk CHECK (available_from < available_until)
);
CREATE INDEX plan_offerings_version_idx ON platform.plan_offerings (plan_version_id);

-- A plan change ends one row and starts another.
CREATE TABLE platform.subscriptions (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id  uuid NOT NULL REFERENCES organization.organizations,
    plan_offering_id uuid NOT NULL REFERENCES platform.plan_offerings,
    plan_version_id  uuid NOT NULL REFERENCES platform.plan_versions,
    status           text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'ended')),
    started_at       timestamptz NOT NULL DEFAULT reference.now(),
    lapses_at        timestamptz,
    ended_at         timestamptz,
    CHECK ((status = 'ended') = (ended_at IS NOT NULL))
);
CREATE UNIQUE INDEX subscriptions_current_uq ON platform.subscriptions (organization_id) WHERE status <> 'ended';
CREATE INDEX subscriptions_version_idx ON platform.subscriptions (plan_version_id);

-- Exceptions to an organization's plan. Each is in force `during`; revoking one cuts that short.
CREATE TABLE platform.capability_overrides (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    capability_code text NOT NULL REFERENCES platform.capabilities,
    effect          text NOT NULL CHECK (effect IN ('grant', 'deny')),
    reason_text     text NOT NULL,
    during          tstzrange NOT NULL,
    CONSTRAINT capability_overrides_one_in_force_excl
        EXCLUDE USING gist (organization_id WITH =, capability_code WITH =, during WITH &&)
);

CREATE TABLE platform.limit_overrides (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    limit_code      text NOT NULL REFERENCES platform.limits,
    value           integer CHECK (value >= 0), -- null is unlimited
    reason_text     text NOT NULL,
    during          tstzrange NOT NULL,
    CONSTRAINT limit_overrides_one_in_force_excl
        EXCLUDE USING gist (organization_id WITH =, limit_code WITH =, during WITH &&)
);

-- For the support console's search and its order.
CREATE INDEX organizations_support_search_idx ON organization.organizations
    USING gin (reference.fold(name || ' ' || code) reference.gin_trgm_ops);
CREATE INDEX organizations_support_name_idx ON organization.organizations (reference.fold(name), id);
CREATE INDEX login_identifiers_support_search_idx ON identity.login_identifiers
    USING gin (normalized_value reference.gin_trgm_ops);

INSERT INTO platform.capabilities (code, name)
VALUES ('organization.structure', 'Outlets and structure'), ('identity.team', 'Team and invitations');

INSERT INTO platform.limits (code, name)
VALUES ('identity.active_memberships', 'Seats'),
       ('identity.pending_invitations', 'Open invitations'),
       ('identity.daily_invitations', 'Invitations a day');

INSERT INTO platform.plans (code, name, new_market_audience)
VALUES ('pionero', 'Pionero', 'public'), ('unlimited', 'Unlimited', 'staff');

INSERT INTO platform.plan_versions (plan_id, version_number, status)
SELECT id, 1, 'published' FROM platform.plans;

INSERT INTO platform.plan_version_capabilities (plan_version_id, capability_code)
SELECT v.id, c.code FROM platform.plan_versions v, platform.capabilities c;

INSERT INTO platform.plan_version_limits (plan_version_id, limit_code, value)
SELECT v.id, terms.*
FROM platform.plan_versions v
JOIN platform.plans p ON p.id = v.plan_id AND p.code = 'pionero',
     (VALUES ('identity.active_memberships', 20),
             ('identity.pending_invitations', 20),
             ('identity.daily_invitations', 30)) AS terms;
