-- What it takes for access to end with the right that gave it, and for a copy of the database to open no session.

-- On the logic's row, the release that applied it: an older one must not put its own back.
ALTER TABLE reference.migrations ADD release text;

-- A refresh token has a random part for the session and one that rotates. Only their hashes are stored. The
-- salt makes the newest from the one before, for a client whose reply was lost.
UPDATE identity.sessions SET ended_at = reference.now() WHERE ended_at IS NULL;
ALTER TABLE identity.sessions
    DROP refresh_generation,
    ADD family_hash  bytea,
    ADD refresh_hash bytea,
    ADD refresh_salt bytea,
    ADD CONSTRAINT sessions_refresh_chk CHECK (ended_at IS NOT NULL OR num_nulls(family_hash, refresh_hash) = 0);

-- On the app's own server, where there may be no mail: it resets the password in place of a sent code.
CREATE TABLE identity.recovery_keys (
    identity_id uuid PRIMARY KEY REFERENCES identity.identities,
    digest      bytea NOT NULL
);

-- Addresses that the operator has named, which may sign up and are staff once they have.
CREATE TABLE platform.expected_staff (
    normalized_value text PRIMARY KEY,
    expires_at       timestamptz NOT NULL
);

-- A scope that names nothing is a mistake, not the whole organization.
ALTER TABLE identity.access_scopes ALTER kind DROP DEFAULT;
ALTER TABLE identity.invitation_access_scopes ALTER kind DROP DEFAULT;

ALTER TABLE identity.invitations
    ADD sent_by_owner       boolean NOT NULL DEFAULT false,
    ADD revoked_with_sender boolean NOT NULL DEFAULT false; -- someone who has the right can send it again
UPDATE identity.invitations i SET sent_by_owner = true
WHERE EXISTS (SELECT FROM identity.role_history h JOIN identity.roles r ON r.id = h.role_id
              WHERE h.membership_id = i.invited_by_membership_id AND h.kind = 'organization'
                AND r.organization_id IS NULL AND r.code = 'organization_owner'
                AND i.created_at BETWEEN h.held_from AND h.held_until);
CREATE INDEX invitations_sender_idx ON identity.invitations (invited_by_membership_id, created_at);
CREATE INDEX invitations_open_of_managers_idx ON identity.invitations (organization_id, invited_by_membership_id)
    WHERE accepted_at IS NULL AND revoked_at IS NULL AND NOT sent_by_owner;
CREATE INDEX memberships_ended_idx ON identity.memberships (identity_id, organization_id) WHERE status = 'ended';

-- The owner who knows a key's secret, or who chose where a webhook sends.
ALTER TABLE identity.api_keys ADD made_by_membership_id uuid,
    ADD FOREIGN KEY (made_by_membership_id, organization_id) REFERENCES identity.memberships (id, organization_id);
UPDATE identity.api_keys k SET made_by_membership_id = r.membership_id
FROM audit.records r WHERE r.target_id = k.id AND r.action = 'identity.api_key.created';
ALTER TABLE events.webhooks ADD made_by_membership_id uuid,
    ADD FOREIGN KEY (made_by_membership_id, organization_id) REFERENCES identity.memberships (id, organization_id);
UPDATE events.webhooks w SET made_by_membership_id = r.membership_id
FROM audit.records r WHERE r.target_id = w.id AND r.action = 'events.webhook.created';

ALTER TABLE events.outbox ADD leased_until timestamptz;

-- The time at which the scheduler last looked, to notice a clock that has been put back.
CREATE TABLE events.last_seen_time (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seen_at  timestamptz NOT NULL
);
INSERT INTO events.last_seen_time (seen_at) VALUES (reference.now());
