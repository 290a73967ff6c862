-- Which rows and functions of this module each database role may reach.

-- Scopes

GRANT SELECT ON identity.places TO orgdesk_runtime;

-- Permissions

GRANT SELECT ON identity.held_roles, identity.held_permissions TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION identity.describe_caller_roles TO orgdesk_runtime;

-- Delegation

GRANT EXECUTE ON FUNCTION identity.caller_is_owner, identity.manages_whole_team, identity.managed_place_ids,
    identity.managed_membership_ids, identity.managed_invitation_ids, identity.may_grant,
    identity.may_grant_assignment, identity.may_change_status_of, identity.may_change_invitation TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION identity.offer_refusal TO orgdesk_runtime;

-- Memberships

CALL platform.confine_to_tenant('identity.memberships');
CREATE POLICY within_area ON identity.memberships AS RESTRICTIVE FOR SELECT TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR id = (SELECT identity.current_membership_id())
           OR id IN (SELECT identity.managed_membership_ids()));
CREATE POLICY changed_by_manager_or_left ON identity.memberships AS RESTRICTIVE FOR UPDATE TO orgdesk_runtime
    USING (true)
    WITH CHECK (identity.may_change_status_of(id) OR (id = identity.current_membership_id() AND status = 'ended'));
GRANT SELECT, UPDATE (status) ON identity.memberships TO orgdesk_runtime;
CALL platform.confine_to_tenant('identity.seat_counts');
GRANT SELECT ON identity.seat_counts TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION identity.find_members TO orgdesk_runtime;

-- Roles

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

-- Role assignments

CALL platform.confine_to_tenant('identity.role_assignments');
CREATE POLICY within_area ON identity.role_assignments AS RESTRICTIVE FOR SELECT TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR membership_id = (SELECT identity.current_membership_id())
           OR membership_id IN (SELECT identity.managed_membership_ids()));
CREATE POLICY added_by_manager ON identity.role_assignments AS RESTRICTIVE FOR INSERT TO orgdesk_runtime
    WITH CHECK (identity.may_change_roles_of(membership_id)
                AND (NOT identity.is_administrative(role_id) OR identity.is_elevated()));
CREATE POLICY changed_by_manager ON identity.role_assignments AS RESTRICTIVE FOR UPDATE TO orgdesk_runtime
    USING (identity.may_change_roles_of(membership_id) AND identity.may_grant_assignment(id, ends_on));
CREATE POLICY removed_by_manager ON identity.role_assignments AS RESTRICTIVE FOR DELETE TO orgdesk_runtime
    USING (identity.may_change_roles_of(membership_id) AND identity.may_grant_assignment(id, ends_on));
GRANT SELECT, INSERT (id, organization_id, membership_id, role_id, ends_on), UPDATE (ends_on), DELETE
    ON identity.role_assignments TO orgdesk_runtime;
CALL platform.confine_to_tenant('identity.access_scopes');
CREATE POLICY within_area ON identity.access_scopes AS RESTRICTIVE FOR SELECT TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team())
           OR role_assignment_id IN (SELECT id FROM identity.role_assignments
                                     WHERE membership_id = (SELECT identity.current_membership_id()))
           OR place_id IN (SELECT identity.managed_place_ids()));
CREATE POLICY added_by_manager ON identity.access_scopes AS RESTRICTIVE FOR INSERT TO orgdesk_runtime
    WITH CHECK (identity.may_change_scope(role_assignment_id, kind, place_id, include_descendants)
                AND (kind <> 'organization' OR identity.is_elevated() OR NOT identity.is_administrative(
                         (SELECT a.role_id FROM identity.role_assignments a WHERE a.id = role_assignment_id))));
CREATE POLICY removed_by_manager ON identity.access_scopes AS RESTRICTIVE FOR DELETE TO orgdesk_runtime
    USING (identity.may_change_scope(role_assignment_id, kind, place_id, include_descendants));
GRANT SELECT, INSERT (id, organization_id, role_assignment_id, kind, place_id, include_descendants), DELETE
    ON identity.access_scopes TO orgdesk_runtime;
CALL platform.confine_to_tenant('identity.role_history');
CREATE POLICY within_area ON identity.role_history AS RESTRICTIVE FOR SELECT TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR membership_id = (SELECT identity.current_membership_id())
           OR place_id IN (SELECT identity.managed_place_ids()));
GRANT SELECT ON identity.role_history TO orgdesk_runtime;
GRANT EXECUTE ON FUNCTION identity.clear_lapsed_roles TO orgdesk_worker;

-- Invitations

CALL platform.confine_to_tenant('identity.invitations');
CREATE POLICY within_area ON identity.invitations AS RESTRICTIVE TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR id IN (SELECT identity.managed_invitation_ids()));
GRANT SELECT (id, organization_id, identifier_type, normalized_value, search_text, invited_by_membership_id,
              created_at, expires_at, accepted_at, accepted_membership_id, revoked_at, revoked_with_sender,
              replaces_invitation_id)
    ON identity.invitations TO orgdesk_runtime;
CALL platform.confine_to_tenant('identity.invitation_role_assignments');
CREATE POLICY within_area ON identity.invitation_role_assignments AS RESTRICTIVE TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR invitation_id IN (SELECT identity.managed_invitation_ids()));
CALL platform.confine_to_tenant('identity.invitation_access_scopes');
CREATE POLICY within_area ON identity.invitation_access_scopes AS RESTRICTIVE TO orgdesk_runtime
    USING ((SELECT identity.manages_whole_team()) OR place_id IN (SELECT identity.managed_place_ids()));
CALL platform.force_row_security('identity.invitation_recipients');
GRANT SELECT ON identity.invitation_role_assignments, identity.invitation_access_scopes, identity.invitation_offers
    TO orgdesk_runtime;

-- Inviting

GRANT EXECUTE ON FUNCTION identity.invite, identity.revoke_invitation, identity.reissue_invitation TO orgdesk_runtime;

-- Joining

GRANT EXECUTE ON FUNCTION identity.preview_invitation, identity.accept_invitation TO orgdesk_runtime;

-- Areas

GRANT EXECUTE ON FUNCTION identity.sees_every_place, identity.own_place_ids TO orgdesk_runtime;

-- Withdrawal

GRANT EXECUTE ON FUNCTION identity.withdraw_all_unbacked TO orgdesk_worker;
