-- Messages to people, how they are sent, and each organization's policy for the codes in them.

CREATE TABLE identity.security_outbox_messages (
    id                  uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    purpose             text NOT NULL CHECK (purpose IN (
                            'sign_up', 'password_reset', 'add_identifier', 'invitation', 'account_exists',
                            'password_changed', 'second_factor_removed', 'onboarding_reminder')),
    identifier_type     text NOT NULL CHECK (identifier_type IN ('email', 'phone')),
    normalized_value    text NOT NULL,
    locale              text NOT NULL,
    challenge_id        uuid REFERENCES identity.authentication_challenges ON DELETE CASCADE,
    invitation_id       uuid REFERENCES identity.invitations,
    organization_id     uuid REFERENCES organization.organizations,
    sealed_secret       bytea, -- the code or token, sealed to the id of its challenge or invitation
    publication_state   text NOT NULL DEFAULT 'pending'
                        CHECK (publication_state IN ('pending', 'leased', 'published', 'dead_lettered')),
    attempts            integer NOT NULL DEFAULT 0,
    lease_id            uuid,
    last_failure_class  text,
    last_failure_detail text,  -- what the provider answered
    correlation_id      text,
    created_at          timestamptz NOT NULL DEFAULT reference.now(),
    available_at        timestamptz NOT NULL DEFAULT reference.now(), -- while leased, when the lease runs out
    expires_at          timestamptz NOT NULL,
    finished_at         timestamptz,
    CONSTRAINT security_outbox_challenge_chk
        CHECK ((challenge_id IS NOT NULL) = (purpose IN ('sign_up', 'password_reset', 'add_identifier'))),
    CONSTRAINT security_outbox_invitation_chk CHECK ((invitation_id IS NOT NULL) = (purpose = 'invitation')),
    CONSTRAINT security_outbox_organization_chk
        CHECK ((organization_id IS NOT NULL) = (purpose IN ('invitation', 'onboarding_reminder'))),
    CONSTRAINT security_outbox_finished_chk
        CHECK ((finished_at IS NOT NULL) = (publication_state IN ('published', 'dead_lettered'))),
    CONSTRAINT security_outbox_wiped_chk CHECK (finished_at IS NULL OR sealed_secret IS NULL)
);
-- Someone is waiting for a code, so codes go ahead of a long queue of invitations.
CREATE INDEX security_outbox_due_idx
    ON identity.security_outbox_messages (identifier_type, (challenge_id IS NULL), available_at)
    WHERE finished_at IS NULL;
CREATE INDEX security_outbox_recipient_idx ON identity.security_outbox_messages (normalized_value, created_at);
CREATE INDEX security_outbox_challenge_idx ON identity.security_outbox_messages (challenge_id);
CREATE INDEX security_outbox_invitation_idx ON identity.security_outbox_messages (invitation_id);
CREATE INDEX security_outbox_organization_idx ON identity.security_outbox_messages (organization_id, created_at);
CREATE INDEX security_outbox_dead_letters_idx ON identity.security_outbox_messages (finished_at)
    WHERE publication_state = 'dead_lettered';

-- A provider's rate limit binds every replica, so the time of the next send is kept here.
CREATE TABLE identity.delivery_channels (
    identifier_type text PRIMARY KEY,
    resumes_at      timestamptz NOT NULL DEFAULT '-infinity'
);
INSERT INTO identity.delivery_channels (identifier_type) VALUES ('email'), ('phone');

-- The mail settings that staff entered in the app. They hold a password, so they are sealed whole.
CREATE TABLE platform.mail_settings (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    sealed   bytea NOT NULL
);

-- The server checks the document when it reads it, and takes the default in place of a malformed one.
CREATE TABLE identity.sign_in_policies (
    organization_id uuid PRIMARY KEY REFERENCES organization.organizations,
    policy          jsonb NOT NULL
);
