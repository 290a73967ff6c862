-- The scheduler and the queue of jobs. These functions span tenants only to choose the work.

-- Queues the jobs of the period that has begun, once among all replicas, and answers how many. Periods that
-- passed while no server ran are not made up for.
CREATE FUNCTION events.tick(p_kind text, p_period_seconds integer, p_offset_seconds integer,
                            p_is_platform_wide boolean) RETURNS integer
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_tick timestamptz := date_bin(make_interval(secs => p_period_seconds), reference.now(),
                                   to_timestamp(p_offset_seconds));
    v_correlation_id text := gen_random_uuid();
    v_count integer;
BEGIN
    IF NOT pg_try_advisory_xact_lock(hashtextextended('events.tick:' || p_kind, 0)) THEN
        RETURN 0;
    END IF;
    IF EXISTS (SELECT FROM events.job_ticks WHERE kind = p_kind AND tick >= v_tick) THEN
        RETURN 0;
    END IF;

    INSERT INTO events.job_ticks (kind, tick) VALUES (p_kind, v_tick) ON CONFLICT (kind) DO UPDATE SET tick = v_tick;
    INSERT INTO events.jobs (kind, is_platform_wide, organization_id, tick, correlation_id)
    SELECT p_kind, p_is_platform_wide, subject.id, v_tick, v_correlation_id
    FROM (SELECT id FROM organization.organizations WHERE NOT p_is_platform_wide AND status = 'active'
          UNION ALL
          SELECT NULL WHERE p_is_platform_wide) subject;
    GET DIAGNOSTICS v_count = ROW_COUNT;
    RETURN v_count;
END $$;

-- When the clock has been put back, whatever was waiting would wait for that much longer. This brings it all
-- back with the clock. The time is noted only every few seconds, so the step is rounded up by as much.
CREATE FUNCTION events.follow_clock() RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_margin interval := '5 seconds';
    v_now    timestamptz := reference.now();
    v_step   interval;
BEGIN
    SELECT seen_at - v_now + v_margin INTO v_step FROM events.last_seen_time
    WHERE seen_at NOT BETWEEN v_now - v_margin AND v_now + v_margin FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    UPDATE events.last_seen_time SET seen_at = v_now;
    IF v_step < v_margin THEN
        RETURN;
    END IF;

    DELETE FROM events.job_ticks WHERE tick > v_now;
    UPDATE events.jobs SET available_at = available_at - v_step WHERE state = 'pending' AND available_at > v_now;
    UPDATE events.outbox SET leased_until = leased_until - v_step WHERE published_at IS NULL AND leased_until > v_now;
    UPDATE events.webhooks SET free_at = free_at - v_step WHERE free_at > v_now;
    UPDATE events.webhook_deliveries SET next_attempt_at = next_attempt_at - v_step
    WHERE state = 'pending' AND next_attempt_at > v_now;
    UPDATE identity.delivery_channels SET resumes_at = resumes_at - v_step WHERE resumes_at > v_now;
    UPDATE identity.security_outbox_messages SET available_at = available_at - v_step
    WHERE finished_at IS NULL AND available_at > v_now;
END $$;

-- Takes the oldest due job and puts it off, so that it runs again later if this attempt fails or dies.
CREATE FUNCTION events.claim_job(p_kinds text[]) RETURNS SETOF events.jobs
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    UPDATE events.jobs
    SET attempts = attempts + 1, available_at = reference.now() + interval '1 minute' * 2 ^ least(attempts, 6)
    WHERE id = (SELECT id FROM events.jobs
                WHERE state = 'pending' AND available_at <= (SELECT reference.now()) AND kind = ANY (p_kinds)
                ORDER BY available_at LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING *
$$;

-- The first statement of a job's transaction. False means that another attempt has done the job meanwhile.
CREATE FUNCTION events.begin_job(p_job_id uuid) RETURNS boolean
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    UPDATE events.jobs SET state = 'done'
    WHERE id = p_job_id AND state = 'pending'
      AND organization_id IS NOT DISTINCT FROM identity.current_organization_id();
    RETURN FOUND;
END $$;

CREATE FUNCTION events.fail_job(p_job_id uuid, p_failure text) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
    UPDATE events.jobs SET last_failure = p_failure, state = CASE WHEN attempts >= 5 THEN 'failed' ELSE state END
    WHERE id = p_job_id AND state = 'pending'
$$;
