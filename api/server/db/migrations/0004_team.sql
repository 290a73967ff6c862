-- Who belongs to an organization, with which roles and where, and who has been invited.

CREATE TABLE identity.memberships (
    id              uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    organization_id uuid NOT NULL REFERENCES organization.organizations,
    identity_id     uuid NOT NULL REFERENCES identity.identities,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended', 'ended')),
    joined_at       timestamptz NOT NULL DEFAULT reference.now(),
    suspended_at    timestamptz,
    ended_at        timestamptz,
    UNIQUE (id, organization_id)
);
CREATE UNIQUE INDEX memberships_identity_organization_current_uq
    ON identity.memberships (identity_id, organization_id) WHERE status <> 'ended';
