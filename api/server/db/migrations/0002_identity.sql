-- People, the addresses that they have proved, and their sessions. None of it belongs to a tenant.

CREATE TABLE identity.identities (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    status       text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'blocked')),
    display_name text CHECK (length(display_name) BETWEEN 1 AND 200),
    created_at   timestamptz NOT NULL DEFAULT reference.now()
);

-- A row exists only once its owner has entered the code that was sent to it.
CREATE TABLE identity.login_identifiers (
    id               uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    identity_id      uuid NOT NULL REFERENCES identity.identities,
    identifier_type  text NOT NULL CHECK (identifier_type IN ('email', 'phone')),
    normalized_value text NOT NULL,
    verified_at      timestamptz NOT NULL DEFAULT reference.now(),
    CONSTRAINT login_identifiers_value_uq UNIQUE (normalized_value)
);
CREATE INDEX login_identifiers_identity_idx ON identity.login_identifiers (identity_id);

CREATE TABLE identity.sessions (
    id             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    identity_id    uuid NOT NULL REFERENCES identity.identities,
    created_at     timestamptz NOT NULL DEFAULT reference.now(),
    expires_at     timestamptz NOT NULL,
    elevated_until timestamptz,
    ended_at       timestamptz
);
CREATE INDEX sessions_identity_idx ON identity.sessions (identity_id);

-- Access tokens that were withdrawn before their end.
CREATE TABLE identity.revoked_tokens (
    token_id   uuid PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
