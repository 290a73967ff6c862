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
