-- Commands that are sent again under the same Idempotency-Key.

-- The earlier answer, if there is one. The lock makes a second sender wait for the first to end.
CREATE FUNCTION platform.reserve_idempotency_key(p_key text, p_fingerprint bytea)
RETURNS TABLE (status integer, answer jsonb)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_earlier platform.idempotent_requests;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('platform.idempotency:' || p_key, 0));

    SELECT * INTO v_earlier FROM platform.idempotent_requests WHERE idempotency_key = p_key;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    IF (v_earlier.identity_id, v_earlier.fingerprint)
       IS DISTINCT FROM (identity.current_identity_id(), p_fingerprint) THEN
        PERFORM reference.refuse('platform_idempotency_key_reused');
    END IF;
    RETURN QUERY SELECT v_earlier.status, v_earlier.answer;
END $$;

CREATE FUNCTION platform.keep_idempotent_answer(p_key text, p_fingerprint bytea, p_status integer, p_answer jsonb)
RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    INSERT INTO platform.idempotent_requests (idempotency_key, identity_id, fingerprint, status, answer)
    VALUES (p_key, identity.current_identity_id(), p_fingerprint, p_status, p_answer)
$$;
