-- Who belongs to an organization, with which roles and where, and who has been invited.

CREATE TABLE identity.memberships (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    identity_id     uuid NOT NULL REFERENCES identity.identities,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'ended')),
    joined_at       timestamptz NOT NULL DEFAULT reference.now(),
    suspended_at    timestamptz,
    ended_at        timestamptz,
    -- Triggers copy these from the account until the membership ends, so that a list of members sorts and
    -- searches by index and a tenant never reads the accounts themselves.
    display_name    text,
    identifiers     jsonb NOT NULL DEFAULT '[]', -- [{type, value}]
    sort_name       text NOT NULL DEFAULT '',
    search_text     text NOT NULL DEFAULT '',
    UNIQUE (id, organization_id),
    CONSTRAINT memberships_state_chk CHECK (
        (status = 'ended') = (ended_at IS NOT NULL)
        AND (status = 'ended' OR (status = 'suspended') = (suspended_at IS NOT NULL)))
);
CREATE UNIQUE INDEX memberships_identity_organization_current_uq
    ON identity.memberships (identity_id, organization_id) WHERE status <> 'ended';
CREATE INDEX memberships_joined_idx ON identity.memberships (organization_id, joined_at, id);
CREATE INDEX memberships_name_idx ON identity.memberships (organization_id, sort_name, id);
CREATE INDEX memberships_not_active_idx ON identity.memberships (organization_id, status) WHERE status <> 'active';
CREATE INDEX memberships_search_idx ON identity.memberships
    USING gin (search_text reference.gin_trgm_ops) WITH (gin_pending_list_limit = 256);

-- The number of active memberships, kept by a trigger. Its row lock decides who gets the last seat.
CREATE TABLE identity.seat_counts (
    organization_id uuid PRIMARY KEY REFERENCES organization.organizations,
    used            integer NOT NULL
);

CREATE TABLE identity.permissions (
    code      text PRIMARY KEY CHECK (code ~ '^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)+$' AND length(code) <= 120),
    name      text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    delegable boolean NOT NULL DEFAULT true, -- whether a custom role may hold it
    CONSTRAINT permissions_administration_not_delegable_chk
        CHECK (code <> 'organization.account.manage' OR NOT delegable)
);
INSERT INTO identity.permissions (code, name, delegable)
VALUES ('organization.account.manage', 'Manage the organization', false),
       ('identity.team.manage', 'Manage the team', true);

CREATE TABLE identity.roles (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid REFERENCES organization.organizations, -- null for a system role
    code            text NOT NULL CHECK (code ~ '^[a-z][a-z0-9_]{1,79}$'),
    name            text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    vertical_code   text CONSTRAINT roles_vertical_fk REFERENCES platform.verticals,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'retired')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    UNIQUE (id, organization_id),
    CONSTRAINT roles_code_uq UNIQUE NULLS NOT DISTINCT (organization_id, code),
    CONSTRAINT roles_custom_without_vertical_chk CHECK (organization_id IS NULL OR vertical_code IS NULL)
);
CREATE UNIQUE INDEX roles_name_uq ON identity.roles (organization_id, lower(name));
INSERT INTO identity.roles (code, name, vertical_code)
VALUES ('organization_owner', 'Owner', NULL),
       ('manager', 'Manager', NULL),
       ('cashier', 'Cashier', NULL),
       ('waiter', 'Waiter', 'restaurant'),
       ('kitchen', 'Kitchen', 'restaurant'),
       ('bar', 'Bar', 'restaurant'),
       ('sales_associate', 'Sales associate', 'retail'),
       ('stock_keeper', 'Stock keeper', 'retail');

-- A trigger gives the owner role every permission that is declared later.
CREATE TABLE identity.role_permissions (
    role_id         uuid NOT NULL REFERENCES identity.roles,
    permission_code text NOT NULL CONSTRAINT role_permissions_permission_fk REFERENCES identity.permissions,
    organization_id uuid, -- the role's
    PRIMARY KEY (role_id, permission_code),
    FOREIGN KEY (role_id, organization_id) REFERENCES identity.roles (id, organization_id)
);
INSERT INTO identity.role_permissions (role_id, permission_code)
SELECT r.id, p.code FROM identity.roles r, identity.permissions p WHERE r.code = 'organization_owner';

CREATE TABLE identity.role_assignments (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL,
    membership_id   uuid NOT NULL,
    role_id         uuid NOT NULL REFERENCES identity.roles,
    assigned_at     timestamptz NOT NULL DEFAULT reference.now(),
    assigned_by     uuid REFERENCES identity.identities,
    ends_on         date, -- a temporary role's last day, by the calendar of each outlet's site
    -- When that day has ended at every site. A trigger sets it.
    expires_at      timestamptz NOT NULL DEFAULT 'infinity',
    UNIQUE (id, organization_id),
    CONSTRAINT role_assignments_membership_role_uq UNIQUE (membership_id, role_id),
    FOREIGN KEY (membership_id, organization_id) REFERENCES identity.memberships (id, organization_id)
);
CREATE INDEX role_assignments_role_idx ON identity.role_assignments (organization_id, role_id, membership_id);
CREATE INDEX role_assignments_expiry_idx ON identity.role_assignments (expires_at) WHERE ends_on IS NOT NULL;

-- Where a role applies. A scope is written as a kind and a place, so it cannot name two dimensions; the
-- generated columns are there for their foreign keys.
CREATE TABLE identity.access_scopes (
    id                  uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id     uuid NOT NULL,
    role_assignment_id  uuid NOT NULL,
    kind                text NOT NULL DEFAULT 'organization',
    place_id            uuid,
    include_descendants boolean NOT NULL DEFAULT false,
    business_unit_id    uuid GENERATED ALWAYS AS (CASE kind WHEN 'business_unit' THEN place_id END) STORED,
    legal_entity_id     uuid GENERATED ALWAYS AS (CASE kind WHEN 'legal_entity' THEN place_id END) STORED,
    brand_id            uuid GENERATED ALWAYS AS (CASE kind WHEN 'brand' THEN place_id END) STORED,
    site_id             uuid GENERATED ALWAYS AS (CASE kind WHEN 'site' THEN place_id END) STORED,
    outlet_id           uuid GENERATED ALWAYS AS (CASE kind WHEN 'outlet' THEN place_id END) STORED,
    CONSTRAINT access_scopes_kind_chk CHECK (
        kind IN ('organization', 'business_unit', 'legal_entity', 'brand', 'site', 'outlet')
        AND (kind = 'organization') = (place_id IS NULL)),
    CONSTRAINT access_scopes_descendants_chk CHECK (kind = 'outlet' OR NOT include_descendants),
    CONSTRAINT access_scopes_place_uq UNIQUE NULLS NOT DISTINCT (role_assignment_id, place_id, include_descendants),
    FOREIGN KEY (role_assignment_id, organization_id)
        REFERENCES identity.role_assignments (id, organization_id) ON DELETE CASCADE,
    FOREIGN KEY (business_unit_id, organization_id) REFERENCES organization.business_units (id, organization_id),
    FOREIGN KEY (legal_entity_id, organization_id) REFERENCES organization.legal_entities (id, organization_id),
    FOREIGN KEY (brand_id, organization_id) REFERENCES organization.brands (id, organization_id),
    FOREIGN KEY (site_id, organization_id) REFERENCES organization.sites (id, organization_id),
    FOREIGN KEY (outlet_id, organization_id) REFERENCES organization.outlets (id, organization_id)
);
CREATE INDEX access_scopes_place_idx ON identity.access_scopes (organization_id, place_id);

-- Each period in which an active member held an active role at one place. Triggers write it, and it outlives
-- the assignment. A row is in force from held_from until held_until or expires_at, whichever comes first.
CREATE TABLE identity.role_history (
    id                  bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    organization_id     uuid NOT NULL,
    membership_id       uuid NOT NULL,
    role_id             uuid NOT NULL REFERENCES identity.roles,
    role_assignment_id  uuid NOT NULL,
    access_scope_id     uuid NOT NULL,
    kind                text NOT NULL,
    place_id            uuid,
    include_descendants boolean NOT NULL,
    ends_on             date,
    expires_at          timestamptz NOT NULL DEFAULT 'infinity',
    held_from           timestamptz NOT NULL,
    held_until          timestamptz NOT NULL DEFAULT 'infinity',
    FOREIGN KEY (membership_id, organization_id) REFERENCES identity.memberships (id, organization_id)
);
CREATE INDEX role_history_member_idx ON identity.role_history (membership_id);
CREATE INDEX role_history_role_idx ON identity.role_history (organization_id, role_id) WHERE held_until = 'infinity';
CREATE INDEX role_history_place_idx ON identity.role_history (organization_id, place_id);

-- Open while neither accepted nor revoked, even past its expiry.
CREATE TABLE identity.invitations (
    id                       uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id          uuid NOT NULL REFERENCES organization.organizations,
    identifier_type          text NOT NULL CHECK (identifier_type IN ('email', 'phone')),
    normalized_value         text NOT NULL,
    search_text              text NOT NULL GENERATED ALWAYS AS (reference.fold(normalized_value)) STORED,
    token_hash               bytea NOT NULL UNIQUE CHECK (length(token_hash) = 32),
    invited_by_membership_id uuid,
    created_at               timestamptz NOT NULL DEFAULT reference.now(),
    expires_at               timestamptz NOT NULL,
    accepted_at              timestamptz,
    accepted_identity_id     uuid REFERENCES identity.identities,
    accepted_membership_id   uuid,
    revoked_at               timestamptz,
    replaces_invitation_id   uuid,
    UNIQUE (id, organization_id),
    CONSTRAINT invitations_terminal_state_chk CHECK (accepted_at IS NULL OR revoked_at IS NULL),
    CONSTRAINT invitations_acceptance_chk
        CHECK (num_nulls(accepted_at, accepted_identity_id, accepted_membership_id) IN (0, 3)),
    FOREIGN KEY (invited_by_membership_id, organization_id) REFERENCES identity.memberships (id, organization_id),
    FOREIGN KEY (accepted_membership_id, organization_id) REFERENCES identity.memberships (id, organization_id),
    FOREIGN KEY (replaces_invitation_id, organization_id) REFERENCES identity.invitations (id, organization_id)
);
CREATE UNIQUE INDEX invitations_one_open_per_identifier_uq ON identity.invitations (organization_id, normalized_value)
    WHERE accepted_at IS NULL AND revoked_at IS NULL;
CREATE UNIQUE INDEX invitations_replaces_invitation_uq ON identity.invitations (replaces_invitation_id)
    WHERE replaces_invitation_id IS NOT NULL;
CREATE INDEX invitations_organization_idx ON identity.invitations (organization_id, created_at, id);
CREATE INDEX invitations_expiry_idx ON identity.invitations (organization_id, expires_at, id);
CREATE INDEX invitations_identifier_idx ON identity.invitations (normalized_value, created_at);

CREATE TABLE identity.invitation_role_assignments (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL,
    invitation_id   uuid NOT NULL,
    role_id         uuid NOT NULL REFERENCES identity.roles,
    ends_on         date,
    UNIQUE (id, organization_id),
    CONSTRAINT invitation_role_assignments_invitation_role_uq UNIQUE (invitation_id, role_id),
    FOREIGN KEY (invitation_id, organization_id) REFERENCES identity.invitations (id, organization_id)
);

CREATE TABLE identity.invitation_access_scopes (
    id                            uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id               uuid NOT NULL,
    invitation_role_assignment_id uuid NOT NULL,
    kind                          text NOT NULL DEFAULT 'organization',
    place_id                      uuid,
    include_descendants           boolean NOT NULL DEFAULT false,
    business_unit_id uuid GENERATED ALWAYS AS (CASE kind WHEN 'business_unit' THEN place_id END) STORED,
    legal_entity_id  uuid GENERATED ALWAYS AS (CASE kind WHEN 'legal_entity' THEN place_id END) STORED,
    brand_id         uuid GENERATED ALWAYS AS (CASE kind WHEN 'brand' THEN place_id END) STORED,
    site_id          uuid GENERATED ALWAYS AS (CASE kind WHEN 'site' THEN place_id END) STORED,
    outlet_id        uuid GENERATED ALWAYS AS (CASE kind WHEN 'outlet' THEN place_id END) STORED,
    CONSTRAINT invitation_access_scopes_kind_chk CHECK (
        kind IN ('organization', 'business_unit', 'legal_entity', 'brand', 'site', 'outlet')
        AND (kind = 'organization') = (place_id IS NULL)),
    CONSTRAINT invitation_access_scopes_descendants_chk CHECK (kind = 'outlet' OR NOT include_descendants),
    UNIQUE NULLS NOT DISTINCT (invitation_role_assignment_id, place_id, include_descendants),
    FOREIGN KEY (invitation_role_assignment_id, organization_id)
        REFERENCES identity.invitation_role_assignments (id, organization_id),
    FOREIGN KEY (business_unit_id, organization_id) REFERENCES organization.business_units (id, organization_id),
    FOREIGN KEY (legal_entity_id, organization_id) REFERENCES organization.legal_entities (id, organization_id),
    FOREIGN KEY (brand_id, organization_id) REFERENCES organization.brands (id, organization_id),
    FOREIGN KEY (site_id, organization_id) REFERENCES organization.sites (id, organization_id),
    FOREIGN KEY (outlet_id, organization_id) REFERENCES organization.outlets (id, organization_id)
);
CREATE INDEX invitation_access_scopes_place_idx ON identity.invitation_access_scopes (organization_id, place_id);

-- A row to lock for each address, so that organizations take turns at the limit that they share. Advisory
-- locks would not do: one import can invite more people than the lock table holds.
CREATE TABLE identity.invitation_recipients (
    normalized_value text PRIMARY KEY
);

-- One role at one place, as an invitation offers it.
CREATE TYPE identity.offer AS (
    role_id             uuid,
    kind                text,
    place_id            uuid,
    include_descendants boolean,
    ends_on             date
);

-- What came of inviting. A refusal is an answer and not an error, so that an import can go on to its next row.
CREATE TYPE identity.invitation_outcome AS (
    invitation_id       uuid,
    refusal             text,
    retry_after_seconds integer
);
