-- The catalogue of permissions and roles. System roles belong to no organization and only migrations change them.

GRANT SELECT ON identity.permissions TO orgdesk_runtime, orgdesk_worker;

CALL platform.confine_to_tenant('identity.roles');
CREATE POLICY system_roles ON identity.roles FOR SELECT TO orgdesk_runtime
    USING (organization_id IS NULL AND (SELECT identity.current_organization_id()) IS NOT NULL);
CREATE POLICY added_by_owner ON identity.roles AS RESTRICTIVE FOR INSERT TO orgdesk_runtime
    WITH CHECK ((SELECT identity.caller_is_owner()));
CREATE POLICY changed_by_owner ON identity.roles AS RESTRICTIVE FOR UPDATE TO orgdesk_runtime
    USING ((SELECT identity.caller_is_owner()));
GRANT SELECT, INSERT (organization_id, code, name), UPDATE (name, status) ON identity.roles TO orgdesk_runtime;

CALL platform.confine_to_tenant('identity.role_permissions');
CREATE POLICY system_roles ON identity.role_permissions FOR SELECT TO orgdesk_runtime
    USING (organization_id IS NULL AND (SELECT identity.current_organization_id()) IS NOT NULL);
CREATE POLICY added_by_owner ON identity.role_permissions AS RESTRICTIVE FOR INSERT TO orgdesk_runtime
    WITH CHECK ((SELECT identity.caller_is_owner()));
CREATE POLICY removed_by_owner ON identity.role_permissions AS RESTRICTIVE FOR DELETE TO orgdesk_runtime
    USING ((SELECT identity.caller_is_owner()));
GRANT SELECT, INSERT, DELETE ON identity.role_permissions TO orgdesk_runtime;

CREATE FUNCTION identity.give_permission_to_owners() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    INSERT INTO identity.role_permissions (role_id, permission_code) VALUES (identity.owner_role_id(), NEW.code);
    RETURN NULL;
END $$;
CREATE TRIGGER permissions_owner_trg AFTER INSERT ON identity.permissions
    FOR EACH ROW EXECUTE FUNCTION identity.give_permission_to_owners();

-- A custom role must not pass for a system role, by its code or by its name.
CREATE FUNCTION identity.check_custom_role() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM identity.roles WHERE organization_id IS NULL AND code = NEW.code) THEN
        PERFORM reference.refuse('roles_code_uq');
    ELSIF EXISTS (SELECT FROM identity.roles WHERE organization_id IS NULL AND lower(name) = lower(NEW.name)) THEN
        PERFORM reference.refuse('roles_name_uq');
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER roles_custom_trg BEFORE INSERT OR UPDATE OF code, name ON identity.roles
    FOR EACH ROW WHEN (NEW.organization_id IS NOT NULL) EXECUTE FUNCTION identity.check_custom_role();

CREATE FUNCTION identity.keep_system_role() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reference.refuse('identity_system_role_undeletable');
    RETURN NULL;
END $$;
CREATE TRIGGER roles_system_role_protect_trg BEFORE DELETE ON identity.roles
    FOR EACH ROW WHEN (OLD.organization_id IS NULL) EXECUTE FUNCTION identity.keep_system_role();

CREATE FUNCTION identity.check_permission_delegable() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM identity.permissions WHERE code = NEW.permission_code AND NOT delegable) THEN
        PERFORM reference.refuse('identity_permission_not_delegable');
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER role_permissions_delegable_trg BEFORE INSERT OR UPDATE ON identity.role_permissions
    FOR EACH ROW WHEN (NEW.organization_id IS NOT NULL) EXECUTE FUNCTION identity.check_permission_delegable();
