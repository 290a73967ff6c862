// Refusals about members, roles and invitations.
#pragma once

#include "api/contract/problems/ProblemCode.h"

namespace orgdesk::problems {

inline const ProblemCode InvitationNotFound{
    404, "identity.invitation_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such invitation. Check the link, or ask for a new one.")};
inline const ProblemCode InvitationClosed{
    409, "identity.invitation_closed",
    QT_TRANSLATE_NOOP("Problem",
                      "This invitation has expired, been withdrawn or been accepted. A new one is needed.")};
inline const ProblemCode InvitationAlreadyOpen{
    409, "identity.invitation_already_open",
    QT_TRANSLATE_NOOP("Problem",
                      "This person already has an open invitation with other roles. Revoke it first.")};
inline const ProblemCode InviteeAlreadyMember{
    409, "identity.invitee_already_member",
    QT_TRANSLATE_NOOP("Problem",
                      "This person is already a member. Their roles can be changed on the Team page.")};
inline const ProblemCode InvitationPendingLimitReached{
    409, "identity.invitation_pending_limit_reached",
    QT_TRANSLATE_NOOP("Problem", "The plan allows no more open invitations. Revoke one or change plan.")};
inline const ProblemCode InvitationRateLimited{
    429, "identity.invitation_rate_limited",
    QT_TRANSLATE_NOOP(
        "Problem",
        "A person can be invited once an hour, and the plan limits invitations each day. Try again later.")};
inline const ProblemCode InvitationPrivilegeExceeded{
    403, "identity.invitation_privilege_exceeded",
    QT_TRANSLATE_NOOP("Problem",
                      "You cannot offer this role at this place. Choose another, or ask an owner.")};
inline const ProblemCode InvitationRecipientMismatch{
    403, "identity.invitation_recipient_mismatch",
    QT_TRANSLATE_NOOP(
        "Problem",
        "This invitation was sent to another email or phone. Sign in with that one, or add it to your account.")};
inline const ProblemCode InvitationRefused{
    422, "identity.invitation_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "A role or place of this invitation is not available. It must be sent with another.")};
inline const ProblemCode InvitationRoleVerticalInactive{
    422, "identity.invitation_role_vertical_inactive",
    QT_TRANSLATE_NOOP(
        "Problem",
        "This role belongs to a kind of business that is not run at this place. Another role or place is needed.")};
inline const ProblemCode SeatLimitReached{
    409, "identity.seat_limit_reached",
    QT_TRANSLATE_NOOP("Problem", "All seats are taken. An owner can suspend a member or change plan.")};
inline const ProblemCode MembershipNotFound{
    404, "identity.membership_not_found",
    QT_TRANSLATE_NOOP("Problem", "There is no such member. Load the list again.")};
inline const ProblemCode MembershipEnded{
    409, "identity.membership_ended",
    QT_TRANSLATE_NOOP("Problem", "This membership has ended for good. Invite the person again.")};
inline const ProblemCode MembershipNotActive{
    409, "identity.membership_not_active",
    QT_TRANSLATE_NOOP("Problem", "Only an active member can be given a role. Reactivate them first.")};
inline const ProblemCode MembershipPrivilegeExceeded{
    403, "identity.membership_privilege_exceeded",
    QT_TRANSLATE_NOOP(
        "Problem",
        "This person also has a role that you do not manage. Remove their roles at your places, or ask an owner.")};
inline const ProblemCode LastAdministratorRequired{
    409, "identity.last_administrator_required",
    QT_TRANSLATE_NOOP("Problem", "The organization needs an owner. Make someone else an owner first.")};
inline const ProblemCode RoleAssignmentNotFound{
    404, "identity.role_assignment_not_found",
    QT_TRANSLATE_NOOP("Problem", "The member no longer has this role here. Load the list again.")};
inline const ProblemCode RoleAlreadyAssigned{
    409, "identity.role_already_assigned",
    QT_TRANSLATE_NOOP("Problem",
                      "The member already has this role. Change where it applies, or add a place to it.")};
inline const ProblemCode RoleAssignmentPrivilegeExceeded{
    403, "identity.role_assignment_privilege_exceeded",
    QT_TRANSLATE_NOOP("Problem",
                      "You cannot give or change this role at this place. Choose another, or ask an owner.")};
inline const ProblemCode RoleAssignmentRefused{
    422, "identity.role_assignment_refused",
    QT_TRANSLATE_NOOP("Problem", "This role or place is not available. Choose another.")};
inline const ProblemCode RoleAssignmentVerticalInactive{
    422, "identity.role_assignment_vertical_inactive",
    QT_TRANSLATE_NOOP(
        "Problem",
        "This role belongs to a kind of business that is not run at this place. Choose another role or place.")};
inline const ProblemCode RoleEndPassed{
    422, "identity.role_end_passed",
    QT_TRANSLATE_NOOP("Problem", "The last day of this role has passed. Choose today or a later day.")};
inline const ProblemCode OwnershipNotTemporary{
    422, "identity.ownership_not_temporary",
    QT_TRANSLATE_NOOP("Problem",
                      "Ownership cannot have a last day. An owner steps down when the time comes.")};
inline const ProblemCode RoleNotFound{
    404, "identity.role_not_found",
    QT_TRANSLATE_NOOP("Problem",
                      "The organization has no such role of its own. Built-in roles cannot be changed.")};
inline const ProblemCode RoleTaken{
    409, "identity.role_taken",
    QT_TRANSLATE_NOOP("Problem", "Another role already has this name or code. Choose another.")};
inline const ProblemCode PermissionRefused{
    422, "identity.permission_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "One of these permissions does not exist or is for owners only. Leave it out.")};

} // namespace orgdesk::problems
