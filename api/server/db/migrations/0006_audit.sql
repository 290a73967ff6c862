-- What was done, or refused, in each organization.

CREATE TABLE audit.records (
    id                uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    position          bigint GENERATED ALWAYS AS IDENTITY, -- orders the records of one instant
    organization_id   uuid NOT NULL REFERENCES organization.organizations,
    occurred_at       timestamptz NOT NULL DEFAULT reference.now(),
    action            text NOT NULL,
    outcome           text NOT NULL CHECK (outcome IN ('success', 'denied')),
    reason            text,
    actor_identity_id uuid, -- who really acted: during a support visit, the staff member
    membership_id     uuid, -- as whom they acted
    impersonation_id  uuid,
    target_kind       text NOT NULL,
    target_id         uuid,
    changes           jsonb NOT NULL DEFAULT '[]', -- [{attribute, before?, after?}]
    request_id        text,
    correlation_id    text
);
CREATE INDEX records_organization_idx ON audit.records (organization_id, position);
