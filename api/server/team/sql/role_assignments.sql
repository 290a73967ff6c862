-- Role assignments and their scopes: what always holds of them, and their history.

CREATE FUNCTION identity.may_change_scope(p_role_assignment_id uuid, p_kind text, p_place_id uuid,
                                          p_include_descendants boolean) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM identity.role_assignments a
                   WHERE a.id = p_role_assignment_id AND identity.may_change_roles_of(a.membership_id)
                     AND identity.may_grant(a.role_id, p_kind, p_place_id, p_include_descendants, a.ends_on));
END $$;

CREATE FUNCTION identity.prepare_role_assignment() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF NEW.ends_on IS NOT NULL AND identity.is_administrative(NEW.role_id) THEN
        PERFORM reference.refuse('identity_ownership_not_temporary');
    END IF;
    NEW.expires_at := identity.end_of_day(NEW.organization_id, NEW.ends_on);
    IF NEW.expires_at <= reference.now() THEN
        PERFORM reference.refuse('identity_role_assignment_ended');
    END IF;
    IF TG_OP = 'INSERT' THEN
        NEW.assigned_by := coalesce(NEW.assigned_by, identity.current_actor_id());
        -- A lapsed assignment that has not been cleared away yet must not stand in the way of a new one.
        DELETE FROM identity.role_assignments
        WHERE membership_id = NEW.membership_id AND role_id = NEW.role_id AND expires_at <= reference.now();
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER role_assignments_prepare_trg BEFORE INSERT OR UPDATE OF ends_on ON identity.role_assignments
    FOR EACH ROW EXECUTE FUNCTION identity.prepare_role_assignment();

CREATE FUNCTION identity.check_new_scopes() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v record;
BEGIN
    FOR v IN
        SELECT s.organization_id, a.role_id, s.kind, s.place_id, s.include_descendants,
               bool_and(m.status = 'active') AS members_active
        FROM new_rows s
        JOIN identity.role_assignments a ON a.id = s.role_assignment_id
        JOIN identity.memberships m ON m.id = a.membership_id
        GROUP BY 1, 2, 3, 4, 5
    LOOP
        IF NOT v.members_active THEN
            PERFORM reference.refuse('identity_membership_not_active');
        END IF;
        PERFORM identity.lock_verticals_of(v.organization_id, ARRAY[v.role_id]);
        CASE identity.placement_refusal(v.organization_id, v.role_id, v.kind, v.place_id, v.include_descendants, NULL)
            WHEN 'unavailable' THEN PERFORM reference.refuse('identity_role_assignment_scope_inactive');
            WHEN 'vertical' THEN PERFORM reference.refuse('identity_role_assignment_vertical_inactive');
            ELSE NULL;
        END CASE;
    END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER access_scopes_check_trg AFTER INSERT ON identity.access_scopes
    REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION identity.check_new_scopes();

CREATE FUNCTION identity.require_a_scope() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_id uuid;
BEGIN
    IF TG_OP = 'INSERT' THEN
        v_id := NEW.id;
    ELSE
        v_id := OLD.role_assignment_id;
        PERFORM identity.lock_administration(OLD.organization_id);
    END IF;
    IF NOT EXISTS (SELECT FROM identity.access_scopes WHERE role_assignment_id = v_id)
       AND EXISTS (SELECT FROM identity.role_assignments WHERE id = v_id) THEN
        PERFORM reference.refuse('identity_role_assignment_scope_required');
    END IF;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER role_assignments_scoped_trg AFTER INSERT ON identity.role_assignments
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION identity.require_a_scope();
CREATE CONSTRAINT TRIGGER access_scopes_last_scope_trg AFTER DELETE ON identity.access_scopes
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION identity.require_a_scope();

-- History

-- Brings a member's open periods in line with what they hold now.
CREATE FUNCTION identity.record_role_history(p_membership_id uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    v_now timestamptz := reference.now();
BEGIN
    WITH held AS MATERIALIZED (
        SELECT * FROM identity.held_roles WHERE membership_id = p_membership_id
    ), open AS MATERIALIZED (
        SELECT * FROM identity.role_history WHERE membership_id = p_membership_id AND held_until = 'infinity'
    ), closed AS (
        UPDATE identity.role_history SET held_until = least(v_now, expires_at)
        WHERE id = ANY (ARRAY(SELECT id FROM open WHERE (access_scope_id, expires_at)
                                                        NOT IN (SELECT access_scope_id, expires_at FROM held)))
    )
    INSERT INTO identity.role_history (organization_id, membership_id, role_id, role_assignment_id, access_scope_id,
                                       kind, place_id, include_descendants, ends_on, expires_at, held_from)
    SELECT organization_id, membership_id, role_id, role_assignment_id, access_scope_id,
           kind, place_id, include_descendants, ends_on, expires_at, v_now
    FROM held
    WHERE (access_scope_id, expires_at) NOT IN (SELECT access_scope_id, expires_at FROM open);
END $$;

-- New scopes only open periods, which is done for all of them at once.
CREATE FUNCTION identity.open_role_history() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    INSERT INTO identity.role_history (organization_id, membership_id, role_id, role_assignment_id, access_scope_id,
                                       kind, place_id, include_descendants, ends_on, expires_at, held_from)
    SELECT s.organization_id, a.membership_id, a.role_id, a.id, s.id,
           s.kind, s.place_id, s.include_descendants, a.ends_on, a.expires_at, (SELECT reference.now())
    FROM new_rows s JOIN identity.role_assignments a ON a.id = s.role_assignment_id;
    RETURN NULL;
END $$;
CREATE TRIGGER access_scopes_history_insert_trg AFTER INSERT ON identity.access_scopes
    REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION identity.open_role_history();

CREATE FUNCTION identity.follow_role_history() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    CASE TG_TABLE_NAME
        WHEN 'memberships' THEN
            PERFORM identity.record_role_history(OLD.id);
        WHEN 'role_assignments' THEN
            PERFORM identity.record_role_history(OLD.membership_id);
        WHEN 'access_scopes' THEN
            PERFORM identity.record_role_history(membership_id)
            FROM identity.role_assignments WHERE id = OLD.role_assignment_id;
        WHEN 'roles' THEN
            PERFORM identity.record_role_history(membership_id)
            FROM identity.role_assignments
            WHERE role_id = OLD.id AND (organization_id = OLD.organization_id OR OLD.organization_id IS NULL);
    END CASE;
    RETURN NULL;
END $$;
CREATE TRIGGER memberships_history_trg AFTER UPDATE OF status ON identity.memberships
    FOR EACH ROW EXECUTE FUNCTION identity.follow_role_history();
CREATE TRIGGER role_assignments_history_trg AFTER UPDATE OF ends_on OR DELETE ON identity.role_assignments
    FOR EACH ROW EXECUTE FUNCTION identity.follow_role_history();
CREATE TRIGGER access_scopes_history_delete_trg AFTER DELETE ON identity.access_scopes
    FOR EACH ROW EXECUTE FUNCTION identity.follow_role_history();
CREATE TRIGGER roles_history_trg AFTER UPDATE OF status ON identity.roles
    FOR EACH ROW EXECUTE FUNCTION identity.follow_role_history();

-- Clears away a batch of temporary roles that have lapsed, and answers how many. They already grant nothing.
CREATE FUNCTION identity.clear_lapsed_roles() RETURNS integer
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    v_now             timestamptz := reference.now();
    v_organization_id uuid := (SELECT organization_id FROM identity.role_assignments
                               WHERE ends_on IS NOT NULL AND expires_at <= v_now ORDER BY expires_at LIMIT 1);
    v_count           integer;
BEGIN
    IF v_organization_id IS NULL THEN
        RETURN 0;
    END IF;
    PERFORM identity.lock_administration(v_organization_id);

    WITH lapsed AS (
        DELETE FROM identity.role_assignments
        WHERE id IN (SELECT id FROM identity.role_assignments
                     WHERE organization_id = v_organization_id AND ends_on IS NOT NULL AND expires_at <= v_now
                     LIMIT 200)
        RETURNING *)
    INSERT INTO audit.records (organization_id, action, outcome, target_kind, target_id, subject_id, changes)
    SELECT v_organization_id, 'identity.role_assignment.expired', 'success', 'identity.role_assignment', lapsed.id,
           lapsed.membership_id,
           audit.change('role_assignment.membership_id', lapsed.membership_id, NULL)
               || audit.change('role_assignment.role_code', r.code, NULL)
               || audit.change('role_assignment.ends_on', lapsed.ends_on, NULL)
    FROM lapsed JOIN identity.roles r ON r.id = lapsed.role_id;
    GET DIAGNOSTICS v_count = ROW_COUNT;
    RETURN v_count;
END $$;
