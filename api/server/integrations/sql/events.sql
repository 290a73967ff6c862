-- Every change is audited, and every audited change becomes an event in the same transaction.

-- RFC 9562: 48 bits of milliseconds over a random UUID, whose version digit becomes 7.
CREATE FUNCTION events.uuid_v7(p_time timestamptz) RETURNS uuid
LANGUAGE sql VOLATILE
RETURN (lpad(to_hex(floor(extract(epoch FROM p_time) * 1000)::bigint), 12, '0') || '7'
        || right(replace(gen_random_uuid()::text, '-', ''), 19))::uuid;

CREATE FUNCTION events.announce_records() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    INSERT INTO events.outbox (id, organization_id, event_type, user_id, correlation_id, causation_id, aggregate_id,
                               occurred_at, payload)
    SELECT events.uuid_v7(r.occurred_at), r.organization_id, r.action, r.actor_identity_id,
           coalesce(r.correlation_id, r.id::text), coalesce(r.request_id, r.id::text), r.target_id, r.occurred_at,
           jsonb_build_object('tenantId', r.organization_id, 'auditRecordId', r.id, 'targetKind', r.target_kind,
                              'targetId', r.target_id, 'changes', r.changes)
    FROM written r
    WHERE r.outcome = 'success';
    RETURN NULL;
END $$;
CREATE TRIGGER announce AFTER INSERT ON audit.records REFERENCING NEW TABLE AS written
    FOR EACH STATEMENT EXECUTE FUNCTION events.announce_records();

-- Leases the oldest waiting events, as envelopes. If the relay dies, another takes them up when the lease ends.
-- It spans tenants on purpose: the relay only carries envelopes, and applies none. Should it ever read a
-- payload, it has to enter that tenant first.
CREATE FUNCTION events.lease_envelopes(p_limit integer) RETURNS TABLE (event_id uuid, event_type text, envelope json)
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    WITH taken AS (
        UPDATE events.outbox SET leased_until = (SELECT reference.now()) + interval '15 seconds'
        WHERE id = ANY (ARRAY(SELECT id FROM events.outbox
                              WHERE published_at IS NULL AND (leased_until > (SELECT reference.now())) IS NOT TRUE
                              ORDER BY position LIMIT p_limit FOR UPDATE SKIP LOCKED))
        RETURNING *)
    SELECT id, event_type,
           json_build_object('eventId', id, 'eventType', event_type, 'version', version, 'tenantId', organization_id,
                             'userId', user_id, 'correlationId', correlation_id, 'causationId', causation_id,
                             'timestamp', occurred_at, 'aggregateId', aggregate_id, 'payload', payload)
    FROM taken ORDER BY position
$$;

CREATE FUNCTION events.end_lease(p_event_ids uuid[], p_published boolean) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    UPDATE events.outbox SET leased_until = NULL, published_at = CASE WHEN p_published THEN (SELECT reference.now()) END
    WHERE id = ANY (p_event_ids) AND published_at IS NULL
$$;

CREATE FUNCTION events.backlog(OUT waiting_events bigint, OUT lag_seconds double precision, OUT dead_letters bigint,
                               OUT waiting_deliveries bigint, OUT failed_deliveries bigint,
                               OUT waiting_jobs bigint, OUT failed_jobs bigint)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    SELECT count(*), coalesce(extract(epoch FROM reference.now() - min(occurred_at)), 0)::double precision,
           (SELECT count(*) FROM events.dead_letters),
           (SELECT count(*) FROM events.webhook_deliveries WHERE state = 'pending'),
           (SELECT count(*) FROM events.webhook_deliveries WHERE state = 'failed'),
           (SELECT count(*) FROM events.jobs WHERE state = 'pending'),
           (SELECT count(*) FROM events.jobs WHERE state = 'failed')
    FROM events.outbox WHERE published_at IS NULL
$$;
