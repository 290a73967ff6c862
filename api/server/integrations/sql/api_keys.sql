-- API keys, and withdrawing a single token. A key acts for no person: it has permissions and no membership.

CREATE FUNCTION identity.enter_api_key(p_key_id uuid, p_organization_id uuid, p_token_id uuid,
                                       p_token_expires_at timestamptz) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM FROM identity.api_keys
    WHERE id = p_key_id AND organization_id = p_organization_id AND revoked_at IS NULL
      AND p_token_expires_at > reference.now()
      AND NOT EXISTS (SELECT FROM identity.revoked_tokens WHERE token_id = p_token_id);
    IF NOT FOUND THEN
        PERFORM reference.refuse('identity_session_required');
    END IF;
    PERFORM set_config('app.api_key_id', p_key_id::text, true);
END $$;

-- The current key's permissions that can still be delegated; none if the caller is not a key.
CREATE FUNCTION identity.api_key_permissions() RETURNS text[]
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF identity.current_api_key_id() IS NULL THEN
        RETURN '{}';
    END IF;
    RETURN ARRAY(SELECT p.code
                 FROM identity.api_keys k
                 JOIN identity.permissions p ON p.code = ANY (k.permission_codes) AND p.delegable
                 WHERE k.id = identity.current_api_key_id()
                   AND k.organization_id = identity.verified_organization_id()
                 ORDER BY p.code);
END $$;

CREATE FUNCTION identity.api_key_holds(p_permission text) RETURNS boolean
LANGUAGE sql STABLE
RETURN p_permission = ANY (identity.api_key_permissions());

CREATE FUNCTION identity.enter_tenant_by_key(p_organization_id uuid, p_permission text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM identity.set_tenant(p_organization_id, NULL);
    IF identity.verified_organization_id() IS NULL THEN
        PERFORM reference.refuse('tenant_context_rejected');
    ELSIF p_permission IS NOT NULL AND NOT identity.api_key_holds(p_permission) THEN
        PERFORM reference.refuse('identity_permission_missing');
    END IF;
END $$;

-- The caller has only the secret, and so no tenant yet.
CREATE FUNCTION identity.use_api_key(p_secret_hash bytea)
RETURNS TABLE (key_id uuid, organization_id uuid, organization_is_active boolean, used_at timestamptz)
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    UPDATE identity.api_keys k SET last_used_at = reference.now()
    FROM organization.organizations o
    WHERE k.secret_hash = p_secret_hash AND k.revoked_at IS NULL AND o.id = k.organization_id
    RETURNING k.id, o.id, o.status = 'active', k.last_used_at
$$;

CREATE FUNCTION identity.revoke_token(p_token_id uuid, p_expires_at timestamptz) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    INSERT INTO identity.revoked_tokens (token_id, expires_at) VALUES (p_token_id, p_expires_at)
    ON CONFLICT DO NOTHING
$$;

CREATE FUNCTION identity.guard_api_key() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        PERFORM reference.refuse('api_keys_revocation_final');
    END IF;
    IF NOT NEW.permission_codes <@ ARRAY(SELECT code FROM identity.permissions WHERE delegable) THEN
        PERFORM reference.refuse('api_keys_permissions_delegable');
    END IF;
    PERFORM identity.lock_administration(NEW.organization_id);
    IF (SELECT count(*) FROM identity.api_keys
        WHERE organization_id = NEW.organization_id AND revoked_at IS NULL) > 50 THEN
        PERFORM reference.refuse('api_keys_limit');
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER guard_new AFTER INSERT ON identity.api_keys
    FOR EACH ROW EXECUTE FUNCTION identity.guard_api_key();
CREATE TRIGGER guard_revoked AFTER UPDATE OF revoked_at ON identity.api_keys
    FOR EACH ROW WHEN (OLD.revoked_at IS NOT NULL) EXECUTE FUNCTION identity.guard_api_key();
