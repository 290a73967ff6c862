-- Owners' webhooks and the queue of their deliveries.

CREATE FUNCTION events.limit_webhooks() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    PERFORM identity.lock_administration(NEW.organization_id);
    IF (SELECT count(*) FROM events.webhooks WHERE organization_id = NEW.organization_id) > 10 THEN
        PERFORM reference.refuse('webhooks_limit');
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER limit_count AFTER INSERT ON events.webhooks FOR EACH ROW EXECUTE FUNCTION events.limit_webhooks();

-- Queues the envelopes for the current tenant's webhooks that want them. A paused webhook's deliveries wait.
-- The lock keeps a webhook from being removed under the insert.
CREATE FUNCTION events.queue_deliveries(p_envelopes text[]) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    INSERT INTO events.webhook_deliveries (organization_id, webhook_id, event_id, event_type, correlation_id, body)
    SELECT w.organization_id, w.id, e."eventId", e."eventType", e."correlationId", envelope.body
    FROM (SELECT * FROM events.webhooks WHERE organization_id = identity.current_organization_id() FOR KEY SHARE) w,
         unnest(p_envelopes) WITH ORDINALITY AS envelope (body, position),
         json_to_record(envelope.body::json)
             AS e ("eventId" uuid, "eventType" text, "correlationId" text, "timestamp" timestamptz)
    -- A webhook that seems to be from the future was made before the clock was put back.
    WHERE (e."timestamp" >= w.created_at OR w.created_at > (SELECT reference.now()))
      AND (cardinality(w.event_types) = 0
           OR EXISTS (SELECT FROM unnest(w.event_types) wanted WHERE starts_with(e."eventType" || '.', wanted || '.')))
    ORDER BY envelope.position
    ON CONFLICT DO NOTHING
$$;

-- Holds for a minute the webhook that has waited longest, and answers its oldest due delivery. So webhooks take
-- turns, a slow receiver occupies one sender at most, and a sender that dies is replaced. It spans tenants only
-- to choose the work.
CREATE FUNCTION events.claim_delivery()
RETURNS TABLE (delivery_id uuid, organization_id uuid, webhook_id uuid, url text, sealed_secret bytea, event_id uuid,
               correlation_id text, body text)
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    WITH chosen AS (
        SELECT w.id AS webhook_id, due.id AS delivery_id
        FROM events.webhooks w
        JOIN organization.organizations o ON o.id = w.organization_id AND o.status = 'active',
        LATERAL (SELECT d.id FROM events.webhook_deliveries d
                 WHERE d.webhook_id = w.id AND d.state = 'pending' AND d.next_attempt_at <= (SELECT reference.now())
                 ORDER BY d.next_attempt_at, d.position LIMIT 1) due
        WHERE w.status = 'active' AND w.free_at <= (SELECT reference.now())
        ORDER BY w.free_at LIMIT 1
        FOR NO KEY UPDATE OF w SKIP LOCKED)
    UPDATE events.webhooks w SET free_at = reference.now() + interval '1 minute'
    FROM chosen JOIN events.webhook_deliveries d ON d.id = chosen.delivery_id
    WHERE w.id = chosen.webhook_id
    RETURNING d.id, w.organization_id, w.id, w.url, w.sealed_secret, d.event_id, d.correlation_id, d.body
$$;

-- Eight attempts in a little over a day.
CREATE FUNCTION events.record_delivery(p_delivery_id uuid, p_status integer, p_failure text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_waits interval[] := '{5 seconds, 5 minutes, 30 minutes, 2 hours, 5 hours, 10 hours, 10 hours}';
    v_now   timestamptz := reference.now();
BEGIN
    -- The webhook first, as its removal does. A receiver that failed gets a moment before its next delivery.
    UPDATE events.webhooks
    SET free_at = v_now + CASE WHEN p_failure IS NULL THEN interval '0' ELSE interval '1 second' END
    WHERE id = (SELECT webhook_id FROM events.webhook_deliveries WHERE id = p_delivery_id);

    UPDATE events.webhook_deliveries
    SET attempts = attempts + 1, last_attempt_at = v_now, last_status = p_status, last_failure = p_failure,
        next_attempt_at = v_now + coalesce(v_waits[attempts + 1], '0'),
        state = CASE WHEN p_failure IS NULL THEN 'delivered'
                     WHEN attempts >= cardinality(v_waits) THEN 'failed'
                     ELSE 'pending' END
    WHERE id = p_delivery_id;
END $$;
