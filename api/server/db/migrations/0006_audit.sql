-- What was done, or refused, in each organization and by support staff, and the hash chains that vouch for it.

CREATE TABLE audit.records (
    id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position          bigint GENERATED ALWAYS AS IDENTITY, -- orders the records of one instant
    organization_id   uuid NOT NULL REFERENCES organization.organizations,
    occurred_at       timestamptz NOT NULL DEFAULT reference.now(),
    action            text NOT NULL,
    outcome           text NOT NULL CHECK (outcome IN ('success', 'denied')),
    reason            text,
    actor_identity_id uuid, -- who really acted: during a support visit, the staff member
    membership_id     uuid, -- as whom they acted; null for what staff did from the support console
    impersonation_id  uuid,
    target_kind       text NOT NULL,
    target_id         uuid,
    subject_id        uuid, -- the member or outlet that the target belongs to, as a role assignment does
    changes           jsonb NOT NULL DEFAULT '[]', -- [{attribute, before?, after?}]
    request_id        text,
    correlation_id    text
);
CREATE INDEX records_organization_idx ON audit.records (organization_id, position);
CREATE INDEX records_time_idx ON audit.records (organization_id, occurred_at);
CREATE INDEX records_action_idx ON audit.records (organization_id, action, position);
CREATE INDEX records_actor_idx ON audit.records (organization_id, actor_identity_id, position);
CREATE INDEX records_target_idx ON audit.records (target_id, position);
CREATE INDEX records_subject_idx ON audit.records (subject_id, position) WHERE subject_id IS NOT NULL;
CREATE INDEX records_support_idx ON audit.records (organization_id, position)
    WHERE membership_id IS NULL OR impersonation_id IS NOT NULL;
CREATE INDEX records_denied_idx ON audit.records (organization_id, position) WHERE outcome = 'denied';

-- What staff did. It belongs to no tenant, although most of it is about one.
CREATE TABLE audit.platform_records (
    id                    uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position              bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    about_organization_id uuid REFERENCES organization.organizations,
    occurred_at           timestamptz NOT NULL DEFAULT reference.now(),
    action                text NOT NULL,
    outcome               text NOT NULL CHECK (outcome IN ('success', 'denied')),
    reason                text,
    actor_identity_id     uuid, -- null for the operator, at the server's command line
    target_kind           text NOT NULL,
    target_id             uuid,
    changes               jsonb NOT NULL DEFAULT '[]',
    request_id            text,
    correlation_id        text
);
CREATE INDEX platform_records_organization_idx ON audit.platform_records (about_organization_id, position);

-- A chain's id is its organization's, or the nil UUID for the platform log. No table below has a foreign key
-- to a record: the link has to outlive a record that someone removes, to tell of it.

-- Committed records that wait for the worker.
CREATE TABLE audit.unchained_records (
    chain_id  uuid NOT NULL,
    position  bigint NOT NULL,
    record_id uuid NOT NULL,
    PRIMARY KEY (chain_id, position)
);

CREATE TABLE audit.chain_links (
    chain_id  uuid NOT NULL,
    number    bigint NOT NULL CHECK (number > 0),
    record_id uuid NOT NULL UNIQUE,
    linked_at timestamptz NOT NULL, -- by the worker's own clock, so that chaining old records anew shows
    digest    bytea NOT NULL,       -- keyed, over the record, linked_at and the digest before it
    PRIMARY KEY (chain_id, number)
);

-- Where each chain ends, sealed, so that cutting off its last links shows.
CREATE TABLE audit.chain_heads (
    chain_id uuid PRIMARY KEY,
    length   bigint NOT NULL,
    digest   bytea NOT NULL,
    seal     bytea NOT NULL
);
