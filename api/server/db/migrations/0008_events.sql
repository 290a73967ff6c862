-- What carries a tenant beyond one request: API keys, events, webhooks and jobs.

CREATE TABLE identity.api_keys (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id  uuid NOT NULL REFERENCES organization.organizations,
    name             text NOT NULL CHECK (length(name) BETWEEN 1 AND 200),
    secret_hash      bytea NOT NULL UNIQUE CHECK (length(secret_hash) = 32),
    ends_in          text NOT NULL, -- the secret's last characters, to tell keys apart
    permission_codes text[] NOT NULL,
    created_at       timestamptz NOT NULL DEFAULT reference.now(),
    last_used_at     timestamptz,
    revoked_at       timestamptz
);
CREATE INDEX api_keys_organization_idx ON identity.api_keys (organization_id, created_at);

CREATE TABLE events.outbox (
    id              uuid PRIMARY KEY, -- version 7
    position        bigint GENERATED ALWAYS AS IDENTITY,
    organization_id uuid NOT NULL,
    event_type      text NOT NULL,
    version         integer NOT NULL DEFAULT 1,
    user_id         uuid,
    correlation_id  text NOT NULL,
    causation_id    text NOT NULL,
    aggregate_id    uuid,
    occurred_at     timestamptz NOT NULL,
    payload         jsonb NOT NULL,
    published_at    timestamptz
);
CREATE INDEX outbox_waiting_idx ON events.outbox (position) WHERE published_at IS NULL;
CREATE INDEX outbox_published_idx ON events.outbox (organization_id, published_at) WHERE published_at IS NOT NULL;

-- The events that each consumer has applied, so that one delivered twice is applied once.
CREATE TABLE events.inbox (
    organization_id uuid NOT NULL CONSTRAINT inbox_organization_fk REFERENCES organization.organizations,
    consumer        text NOT NULL,
    event_id        uuid NOT NULL,
    received_at     timestamptz NOT NULL DEFAULT reference.now(),
    PRIMARY KEY (organization_id, consumer, event_id)
);

-- Messages that no consumer may apply. They have no tenant that could be believed.
CREATE TABLE events.dead_letters (
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    reason      text NOT NULL,
    body        bytea NOT NULL,
    received_at timestamptz NOT NULL DEFAULT reference.now()
);

CREATE TABLE events.webhooks (
    id              uuid PRIMARY KEY,
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    url             text NOT NULL CHECK (length(url) <= 2000),
    event_types     text[] NOT NULL, -- types, or their first dotted parts; none means every event
    sealed_secret   bytea NOT NULL,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'paused')),
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    free_at         timestamptz NOT NULL DEFAULT '-infinity', -- in the future while a sender holds it
    UNIQUE (id, organization_id)
);
CREATE INDEX webhooks_organization_idx ON events.webhooks (organization_id);

CREATE TABLE events.webhook_deliveries (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position        bigint GENERATED ALWAYS AS IDENTITY,
    organization_id uuid NOT NULL,
    webhook_id      uuid NOT NULL,
    event_id        uuid NOT NULL,
    event_type      text NOT NULL,
    correlation_id  text NOT NULL,
    body            text NOT NULL,
    state           text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'delivered', 'failed')),
    attempts        integer NOT NULL DEFAULT 0,
    created_at      timestamptz NOT NULL DEFAULT reference.now(),
    next_attempt_at timestamptz NOT NULL DEFAULT reference.now(),
    last_attempt_at timestamptz,
    last_status     integer, -- of HTTP, if the receiver answered
    last_failure    text,
    FOREIGN KEY (webhook_id, organization_id) REFERENCES events.webhooks (id, organization_id) ON DELETE CASCADE,
    UNIQUE (webhook_id, event_id)
);
CREATE INDEX webhook_deliveries_log_idx ON events.webhook_deliveries (webhook_id, position, id);
CREATE INDEX webhook_deliveries_due_idx ON events.webhook_deliveries (webhook_id, next_attempt_at, position)
    WHERE state = 'pending';

-- The latest tick of each kind of job.
CREATE TABLE events.job_ticks (
    kind text PRIMARY KEY,
    tick timestamptz NOT NULL
);

CREATE TABLE events.jobs (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind             text NOT NULL,
    is_platform_wide boolean NOT NULL,
    organization_id  uuid REFERENCES organization.organizations,
    tick             timestamptz NOT NULL,
    correlation_id   text NOT NULL,
    state            text NOT NULL DEFAULT 'pending' CHECK (state IN ('pending', 'done', 'failed')),
    attempts         integer NOT NULL DEFAULT 0,
    available_at     timestamptz NOT NULL DEFAULT reference.now(),
    last_failure     text,
    CONSTRAINT jobs_tenant_or_platform_chk CHECK (is_platform_wide = (organization_id IS NULL))
);
CREATE INDEX jobs_due_idx ON events.jobs (available_at) WHERE state = 'pending';

CREATE TABLE platform.usage_figures (
    organization_id  uuid NOT NULL REFERENCES organization.organizations,
    measured_at      timestamptz NOT NULL,
    members          integer NOT NULL,
    outlets          integer NOT NULL,
    open_invitations integer NOT NULL,
    changes          integer NOT NULL, -- in the hour before
    PRIMARY KEY (organization_id, measured_at)
);

CREATE TABLE platform.onboarding_reminders (
    organization_id uuid PRIMARY KEY REFERENCES organization.organizations,
    sent_at         timestamptz NOT NULL DEFAULT reference.now()
);
