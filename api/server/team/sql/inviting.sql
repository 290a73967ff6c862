-- Inviting, revoking and reissuing. Each takes the organization's administration lock first, as acceptance
-- does, so they never meet halfway. Every check comes before the first write.

-- Answers the caller's organization, locked, if they manage any of its team.
CREATE FUNCTION identity.enter_as_inviter() RETURNS uuid
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM identity.lock_administration(identity.verified_organization_id());
    IF identity.verified_organization_id() IS NULL
       OR NOT identity.holds_permission(identity.current_membership_id(), 'identity.team.manage', true) THEN
        PERFORM reference.refuse('identity_invitation_inviter_forbidden');
    END IF;
    RETURN identity.current_organization_id();
END $$;

-- The gravest of the offers' refusals, if any.
CREATE FUNCTION identity.offers_refusal(p_offers identity.offer[]) RETURNS text
LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(p_offers) = 0 THEN
        RETURN 'unavailable';
    END IF;
    PERFORM identity.lock_verticals_of(identity.current_organization_id(), ARRAY(SELECT role_id FROM unnest(p_offers)));
    RETURN (SELECT refusal
            FROM unnest(p_offers) o,
                 identity.offer_refusal(o.role_id, o.kind, o.place_id, o.include_descendants, o.ends_on) refusal
            ORDER BY array_position('{privilege,unavailable,ended,vertical}', refusal)
            LIMIT 1);
END $$;

CREATE FUNCTION identity.is_member_address(p_organization_id uuid, p_normalized_value text) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM identity.login_identifiers l
                   JOIN identity.memberships m ON m.identity_id = l.identity_id
                   WHERE l.normalized_value = p_normalized_value
                     AND m.organization_id = p_organization_id AND m.status <> 'ended');
END $$;

-- Anyone can get an account and a public plan where registration is open, so there one account's invitations are
-- limited over all such organizations together. Support lifts that for an organization by overriding its own
-- daily limit. Answers when the caller may send the next, or null.
CREATE FUNCTION identity.account_may_invite_at(p_organization_id uuid, p_account_limit integer) RETURNS timestamptz
LANGUAGE plpgsql AS $$
DECLARE
    v_now     timestamptz := reference.now();
    v_senders uuid[];
BEGIN
    IF p_account_limit IS NULL OR platform.is_staff() THEN
        RETURN NULL;
    END IF;
    SELECT array_agg(m.id) INTO v_senders
    FROM (SELECT * FROM identity.memberships WHERE identity_id = identity.current_identity_id() AND status <> 'ended'
          UNION ALL
          SELECT * FROM identity.memberships WHERE identity_id = identity.current_identity_id() AND status = 'ended') m
    JOIN platform.subscriptions s ON s.organization_id = m.organization_id AND s.status <> 'ended'
    JOIN platform.plan_offerings f ON f.id = s.plan_offering_id AND f.audience = 'public'
    WHERE NOT EXISTS (SELECT FROM platform.limit_overrides o
                      WHERE o.organization_id = m.organization_id AND o.limit_code = 'identity.daily_invitations'
                        AND o.during @> v_now)
    HAVING bool_or(m.organization_id = p_organization_id);
    IF v_senders IS NULL THEN
        RETURN NULL;
    END IF;

    PERFORM pg_advisory_xact_lock(hashtextextended('identity.inviter:' || identity.current_identity_id(), 0));
    RETURN (SELECT created_at + interval '24 hours' FROM identity.invitations
            WHERE invited_by_membership_id = ANY (v_senders) AND created_at > v_now - interval '24 hours'
            ORDER BY created_at DESC OFFSET p_account_limit - 1 LIMIT 1);
END $$;

-- The limit that one more invitation to this address would break. An open one to the address does not count
-- as pending, since the new one takes its place. Nor does one that went with its sender keep the address waiting.
CREATE FUNCTION identity.invitation_limit_refusal(p_organization_id uuid, p_normalized_value text,
                                                  p_account_limit integer)
RETURNS identity.invitation_outcome
LANGUAGE plpgsql AS $$
DECLARE
    v_now           timestamptz := reference.now();
    v_pending_limit integer := platform.effective_limit(p_organization_id, 'identity.pending_invitations');
    v_daily_limit   integer := platform.effective_limit(p_organization_id, 'identity.daily_invitations');
    v_allowed_at    timestamptz;
BEGIN
    IF v_pending_limit IS NOT NULL THEN
        IF v_pending_limit <= (SELECT count(*) FROM identity.invitations
                               WHERE organization_id = p_organization_id AND normalized_value <> p_normalized_value
                                 AND accepted_at IS NULL AND revoked_at IS NULL AND expires_at > v_now) THEN
            RETURN (NULL::uuid, 'pending_limit'::text, NULL::integer);
        END IF;
    END IF;

    SELECT max(created_at) FILTER (WHERE organization_id = p_organization_id AND NOT revoked_with_sender)
           + interval '1 hour' INTO v_allowed_at
    FROM identity.invitations WHERE normalized_value = p_normalized_value AND created_at > v_now - interval '1 hour';
    IF v_daily_limit = 0 THEN
        v_allowed_at := v_now + interval '24 hours';
    ELSIF v_daily_limit > 0 THEN
        v_allowed_at := greatest(v_allowed_at, (SELECT created_at + interval '24 hours' FROM identity.invitations
                                                WHERE organization_id = p_organization_id
                                                ORDER BY created_at DESC OFFSET v_daily_limit - 1 LIMIT 1));
    END IF;
    v_allowed_at := greatest(v_allowed_at, identity.account_may_invite_at(p_organization_id, p_account_limit));
    IF v_allowed_at > v_now THEN
        RETURN (NULL::uuid, 'rate_limit'::text, ceil(extract(epoch FROM v_allowed_at - v_now))::integer);
    END IF;
    RETURN NULL;
END $$;

-- An address gets three invitations in 24 hours from all organizations together. A fourth waits, since a refusal
-- would tell one organization about another, and it waits no longer than leaves an hour to accept.
CREATE FUNCTION identity.next_delivery_slot(p_normalized_value text, p_expires_at timestamptz) RETURNS timestamptz
LANGUAGE plpgsql AS $$
DECLARE
    v_slot timestamptz;
BEGIN
    INSERT INTO identity.invitation_recipients VALUES (p_normalized_value) ON CONFLICT DO NOTHING;
    PERFORM FROM identity.invitation_recipients WHERE normalized_value = p_normalized_value FOR UPDATE;

    SELECT available_at + interval '24 hours' INTO v_slot
    FROM identity.security_outbox_messages
    WHERE normalized_value = p_normalized_value AND purpose = 'invitation' AND publication_state <> 'dead_lettered'
    ORDER BY available_at DESC OFFSET 2 LIMIT 1;
    RETURN greatest(reference.now(), least(coalesce(v_slot, '-infinity'), p_expires_at - interval '1 hour'));
END $$;

-- Stores an invitation that has passed its checks, and queues its message. Answers when it expires.
CREATE FUNCTION identity.store_invitation(p_id uuid, p_normalized_value text, p_offers identity.offer[], p_days integer,
                                          p_token_hash bytea, p_sealed_token bytea, p_replaces_id uuid)
RETURNS timestamptz
LANGUAGE plpgsql AS $$
DECLARE
    v_organization_id uuid := identity.current_organization_id();
    v_expires_at      timestamptz := reference.now() + p_days * interval '24 hours';
BEGIN
    IF p_days NOT BETWEEN 1 AND 30 THEN
        PERFORM reference.refuse('identity_invitation_lifetime');
    END IF;
    INSERT INTO identity.invitations (id, organization_id, identifier_type, normalized_value, token_hash,
                                      invited_by_membership_id, expires_at, replaces_invitation_id, sent_by_owner)
    VALUES (p_id, v_organization_id, CASE WHEN p_normalized_value LIKE '%@%' THEN 'email' ELSE 'phone' END,
            p_normalized_value, p_token_hash, identity.current_membership_id(), v_expires_at, p_replaces_id,
            identity.holds_permission(identity.current_membership_id(), 'organization.account.manage', false)
            OR EXISTS (SELECT FROM identity.invitations -- when support sends it again in a former owner's name
                       WHERE id = p_replaces_id AND sent_by_owner AND identity.current_membership_id() = invited_by_membership_id
                         AND platform.is_staff()));

    WITH roles AS (
        INSERT INTO identity.invitation_role_assignments (organization_id, invitation_id, role_id, ends_on)
        SELECT DISTINCT v_organization_id, p_id, role_id, ends_on FROM unnest(p_offers)
        RETURNING id, role_id)
    INSERT INTO identity.invitation_access_scopes (organization_id, invitation_role_assignment_id, kind, place_id,
                                                   include_descendants)
    SELECT DISTINCT v_organization_id, roles.id, o.kind, o.place_id, o.include_descendants
    FROM roles JOIN unnest(p_offers) o USING (role_id);

    PERFORM identity.enqueue_invitation_message(p_id, p_sealed_token,
                                                identity.next_delivery_slot(p_normalized_value, v_expires_at));
    RETURN v_expires_at;
END $$;

-- Does nothing to one that has been accepted or revoked meanwhile.
CREATE FUNCTION identity.close_invitation(p_id uuid, p_reason text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    v_organization_id uuid;
BEGIN
    UPDATE identity.invitations SET revoked_at = reference.now(), revoked_with_sender = p_reason = 'sender_lost_right'
    WHERE id = p_id AND accepted_at IS NULL AND revoked_at IS NULL
    RETURNING organization_id INTO v_organization_id;
    IF FOUND THEN
        PERFORM identity.withdraw_invitation_message(p_id);
        PERFORM audit.record_in(v_organization_id, 'identity.invitation.revoked', 'identity.invitation', p_id,
                                audit.change('invitation.status', 'pending'::text, 'revoked'), p_reason);
    END IF;
END $$;

-- Answers p_id for a new invitation, or the id of the open one that already offers the same.
CREATE FUNCTION identity.invite(p_id uuid, p_normalized_value text, p_offers identity.offer[], p_days integer,
                                p_token_hash bytea, p_sealed_token bytea, p_account_limit integer DEFAULT NULL)
RETURNS identity.invitation_outcome
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_organization_id uuid := identity.enter_as_inviter();
    v_outcome         identity.invitation_outcome;
    v_open            identity.invitations;
    v_expires_at      timestamptz;
BEGIN
    SELECT * INTO v_open FROM identity.invitations
    WHERE organization_id = v_organization_id AND normalized_value = p_normalized_value
      AND accepted_at IS NULL AND revoked_at IS NULL;

    v_outcome.refusal := identity.offers_refusal(p_offers);
    IF v_outcome.refusal IN ('privilege', 'unavailable') THEN
        RETURN v_outcome;
    ELSIF identity.is_member_address(v_organization_id, p_normalized_value) THEN
        v_outcome.refusal := 'already_member';
    ELSIF v_open.expires_at > reference.now() THEN
        IF identity.offers_of(v_open.id) @> p_offers AND identity.offers_of(v_open.id) <@ p_offers THEN
            RETURN (v_open.id, NULL::text, NULL::integer);
        END IF;
        v_outcome.refusal := 'already_open';
    ELSIF v_outcome.refusal IS NULL THEN
        v_outcome := identity.invitation_limit_refusal(v_organization_id, p_normalized_value, p_account_limit);
    END IF;
    IF v_outcome.refusal IS NOT NULL THEN
        RETURN v_outcome;
    END IF;

    IF v_open.id IS NOT NULL THEN
        PERFORM identity.close_invitation(v_open.id, 'expired_replaced');
    END IF;
    v_expires_at := identity.store_invitation(p_id, p_normalized_value, p_offers, p_days, p_token_hash,
                                              p_sealed_token, NULL);
    PERFORM audit.record('identity.invitation.created', 'identity.invitation', p_id,
        audit.change('invitation.identifier_type', NULL, (SELECT identifier_type FROM identity.invitations WHERE id = p_id))
            || audit.change('invitation.identifier', NULL, identity.masked(p_normalized_value))
            || identity.audit_offers(p_id)
            || audit.change('invitation.expires_at', NULL, v_expires_at));
    RETURN (p_id, NULL::text, NULL::integer);
END $$;

-- Why the caller cannot touch an invitation, if they cannot.
CREATE FUNCTION identity.invitation_change_refusal(p_invitation identity.invitations) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN CASE
        WHEN p_invitation.id IS NULL THEN 'not_found'
        WHEN NOT (identity.manages_whole_team() OR p_invitation.id IN (SELECT identity.managed_invitation_ids()))
            THEN 'not_found'
        WHEN NOT identity.may_change_invitation(p_invitation.id) THEN 'privilege'
        WHEN p_invitation.accepted_at IS NOT NULL THEN 'closed'
    END;
END $$;

CREATE FUNCTION identity.revoke_invitation(p_id uuid) RETURNS identity.invitation_outcome
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_organization_id uuid := identity.enter_as_inviter();
    v_invitation      identity.invitations;
    v_refusal         text;
BEGIN
    SELECT * INTO v_invitation FROM identity.invitations WHERE id = p_id AND organization_id = v_organization_id;
    v_refusal := identity.invitation_change_refusal(v_invitation);
    IF v_refusal IS NULL AND v_invitation.revoked_at IS NULL THEN
        PERFORM identity.close_invitation(p_id, 'revoked_by_member');
    END IF;
    RETURN (p_id, v_refusal, NULL::integer);
END $$;

-- Revokes an invitation and sends its offer again as p_id. A repeat answers the replacement while that is open.
-- One that went with its sender can be sent again too, unless its address has been invited since.
CREATE FUNCTION identity.reissue_invitation(p_old_id uuid, p_id uuid, p_days integer, p_token_hash bytea,
                                            p_sealed_token bytea, p_account_limit integer DEFAULT NULL)
RETURNS identity.invitation_outcome
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_organization_id uuid := identity.enter_as_inviter();
    v_old             identity.invitations;
    v_outcome         identity.invitation_outcome;
    v_expires_at      timestamptz;
BEGIN
    SELECT * INTO v_old FROM identity.invitations WHERE id = p_old_id AND organization_id = v_organization_id;
    v_outcome.refusal := identity.invitation_change_refusal(v_old);
    IF v_outcome.refusal IS NULL AND v_old.revoked_at IS NOT NULL
       AND (NOT v_old.revoked_with_sender
            OR EXISTS (SELECT FROM identity.invitations
                       WHERE normalized_value = v_old.normalized_value AND organization_id = v_organization_id
                         AND (created_at > v_old.created_at OR replaces_invitation_id = p_old_id))) THEN
        SELECT id INTO v_outcome.invitation_id FROM identity.invitations
        WHERE replaces_invitation_id = p_old_id AND accepted_at IS NULL AND revoked_at IS NULL
          AND expires_at > reference.now();
        v_outcome.refusal := CASE WHEN NOT FOUND THEN 'closed' END;
        RETURN v_outcome;
    END IF;

    v_outcome.refusal := coalesce(v_outcome.refusal, identity.offers_refusal(identity.offers_of(p_old_id)),
        CASE WHEN identity.is_member_address(v_organization_id, v_old.normalized_value) THEN 'already_member' END);
    IF v_outcome.refusal IS NULL THEN
        v_outcome := identity.invitation_limit_refusal(v_organization_id, v_old.normalized_value, p_account_limit);
    END IF;
    IF v_outcome.refusal IS NOT NULL THEN
        RETURN v_outcome;
    END IF;

    PERFORM identity.close_invitation(p_old_id, 'reissued');
    v_expires_at := identity.store_invitation(p_id, v_old.normalized_value, identity.offers_of(p_old_id), p_days,
                                              p_token_hash, p_sealed_token, p_old_id);
    PERFORM audit.record('identity.invitation.reissued', 'identity.invitation', p_id,
                         audit.change('invitation.replaces', NULL, p_old_id)
                             || audit.change('invitation.expires_at', v_old.expires_at, v_expires_at));
    RETURN (p_id, NULL::text, NULL::integer);
END $$;
