-- People, the addresses that they have proved, their credentials and their sessions. None of it belongs to a tenant.

CREATE TABLE identity.identities (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    status       text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'blocked')),
    display_name text CHECK (length(display_name) BETWEEN 1 AND 200),
    locale       text NOT NULL DEFAULT 'en', -- of notices about the account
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

CREATE TABLE identity.passwords (
    identity_id uuid PRIMARY KEY REFERENCES identity.identities,
    hash        text NOT NULL CONSTRAINT passwords_argon2id_chk CHECK (hash LIKE '$argon2id$%'),
    changed_at  timestamptz NOT NULL DEFAULT reference.now()
);

-- It keeps the parameters that it was enrolled with, so a later policy locks nobody out.
CREATE TABLE identity.totp_authenticators (
    identity_id    uuid PRIMARY KEY REFERENCES identity.identities,
    sealed_secret  bytea NOT NULL,
    algorithm      text NOT NULL CHECK (algorithm IN ('SHA1', 'SHA256', 'SHA512')),
    digits         integer NOT NULL CHECK (digits BETWEEN 6 AND 8),
    period_seconds integer NOT NULL CHECK (period_seconds > 0),
    confirmed_at   timestamptz,              -- until then it is not asked for
    last_step      bigint NOT NULL DEFAULT 0 -- a code of this time step, or of an earlier one, is spent
);

-- A row goes when its code is used.
CREATE TABLE identity.recovery_codes (
    identity_id uuid NOT NULL REFERENCES identity.totp_authenticators ON DELETE CASCADE,
    digest      bytea NOT NULL,
    PRIMARY KEY (identity_id, digest)
);

-- A code that was sent to an address, and what entering it will do.
CREATE TABLE identity.authentication_challenges (
    id               uuid PRIMARY KEY,
    purpose          text NOT NULL CHECK (purpose IN ('sign_up', 'password_reset', 'add_identifier')),
    identifier_type  text NOT NULL CHECK (identifier_type IN ('email', 'phone')),
    normalized_value text NOT NULL,
    identity_id      uuid REFERENCES identity.identities,
    code_digest      bytea, -- null when no code will do: the row then only hides whether the account exists
    attempts_left    integer NOT NULL CHECK (attempts_left >= 0),
    password_hash    text,  -- of a sign-up, as is the name
    display_name     text,
    locale           text NOT NULL,
    expires_at       timestamptz NOT NULL,
    closed_at        timestamptz
);
CREATE INDEX authentication_challenges_open_idx
    ON identity.authentication_challenges (identity_id) WHERE closed_at IS NULL;

-- No refresh token is stored: one is a signature over the session's id and a generation.
CREATE TABLE identity.sessions (
    id                 uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    identity_id        uuid NOT NULL REFERENCES identity.identities,
    user_agent         text,
    address            text,
    refresh_generation integer NOT NULL DEFAULT 0,
    created_at         timestamptz NOT NULL DEFAULT reference.now(),
    refreshed_at       timestamptz NOT NULL DEFAULT reference.now(),
    expires_at         timestamptz NOT NULL,
    elevated_until     timestamptz,
    ended_at           timestamptz
);
CREATE INDEX sessions_identity_idx ON identity.sessions (identity_id);

-- Access tokens that were withdrawn before their end.
CREATE TABLE identity.revoked_tokens (
    token_id   uuid PRIMARY KEY,
    expires_at timestamptz NOT NULL
);
