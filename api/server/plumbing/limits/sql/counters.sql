-- Counts a hit in one statement, so that concurrent callers never share a count.
CREATE FUNCTION platform.count_hit(p_key text, p_window_seconds integer, OUT hits integer, OUT seconds_left integer)
LANGUAGE sql AS $$
    INSERT INTO platform.counters AS c (key, hits, ends_at)
    VALUES (p_key, 1, reference.now() + make_interval(secs => p_window_seconds))
    ON CONFLICT (key) DO UPDATE
    SET hits    = CASE WHEN c.ends_at <= reference.now() THEN 1 ELSE c.hits + 1 END,
        ends_at = CASE WHEN c.ends_at <= reference.now() THEN excluded.ends_at ELSE c.ends_at END
    RETURNING c.hits, ceil(extract(epoch FROM c.ends_at - reference.now()))::integer
$$;
