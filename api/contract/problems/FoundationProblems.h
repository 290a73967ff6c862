// Refusals that any route can answer: of the request's form, of its caller, or of the moment.
#pragma once

#include "api/contract/problems/ProblemCode.h"

namespace orgdesk::problems {

inline const ProblemCode MalformedRequest{400, "foundation.malformed_request",
                                          QT_TRANSLATE_NOOP("Problem", "The request is not valid HTTP.")};
inline const ProblemCode ValidationFailed{
    400, "foundation.validation_failed",
    QT_TRANSLATE_NOOP("Problem", "Some values are not valid. Correct them and try again.")};
inline const ProblemCode RouteNotFound{
    404, "foundation.route_not_found",
    QT_TRANSLATE_NOOP("Problem", "This server has no such address. It may be older than this app.")};
inline const ProblemCode MethodNotAllowed{
    405, "foundation.method_not_allowed",
    QT_TRANSLATE_NOOP("Problem", "This address does not take that method.")};
inline const ProblemCode RequestTimeout{
    408, "foundation.request_timeout",
    QT_TRANSLATE_NOOP("Problem", "The request took too long to arrive. Check the connection and try again.")};
inline const ProblemCode PreconditionFailed{
    412, "foundation.precondition_failed",
    QT_TRANSLATE_NOOP("Problem", "Someone else changed this first. Review their change and try again.")};
inline const ProblemCode PayloadTooLarge{
    413, "foundation.payload_too_large",
    QT_TRANSLATE_NOOP("Problem", "That is more data than the server takes at once.")};
inline const ProblemCode UriTooLong{414, "foundation.uri_too_long",
                                    QT_TRANSLATE_NOOP("Problem", "The address of the request is too long.")};
inline const ProblemCode HeadersTooLarge{
    431, "foundation.headers_too_large",
    QT_TRANSLATE_NOOP("Problem", "The request has too many headers, or they are too long.")};
inline const ProblemCode InternalError{
    500, "foundation.internal_error",
    QT_TRANSLATE_NOOP("Problem",
                      "Something went wrong on the server. Try again, and tell support if it goes on.")};
inline const ProblemCode Unavailable{
    503, "foundation.unavailable",
    QT_TRANSLATE_NOOP("Problem", "The server cannot answer right now. Try again in a moment.")};
inline const ProblemCode RateLimitExceeded{
    429, "rate_limit.exceeded",
    QT_TRANSLATE_NOOP("Problem", "Too many attempts. Wait a little and try again.")};
inline const ProblemCode CursorTampered{
    400, "collection.cursor_tampered",
    QT_TRANSLATE_NOOP("Problem", "This page of the list is not valid. Load the list again.")};
inline const ProblemCode CursorExpired{
    400, "collection.cursor_expired",
    QT_TRANSLATE_NOOP("Problem", "This list has been open for too long. Load it again.")};
inline const ProblemCode CursorIncompatible{
    400, "collection.cursor_incompatible",
    QT_TRANSLATE_NOOP("Problem", "This page belongs to another list. Load the list again.")};
inline const ProblemCode IdempotencyKeyReused{
    409, "idempotency.key_reused",
    QT_TRANSLATE_NOOP("Problem", "This request was already sent with other values. Start it again.")};
inline const ProblemCode SessionRequired{
    401, "identity.session_required", QT_TRANSLATE_NOOP("Problem", "Your session has ended. Sign in again.")};
inline const ProblemCode ElevationRequired{
    403, "identity.elevation_required", QT_TRANSLATE_NOOP("Problem", "Confirm your password to continue.")};
inline const ProblemCode IdentityActionForbidden{
    403, "identity.action_forbidden",
    QT_TRANSLATE_NOOP("Problem", "Your role does not allow this. Ask an owner of the organization.")};
inline const ProblemCode OrganizationActionForbidden{
    403, "organization.action_forbidden",
    QT_TRANSLATE_NOOP("Problem", "Only an owner of the organization can do this.")};
inline const ProblemCode TenantContextRejected{
    403, "tenant.context_rejected",
    QT_TRANSLATE_NOOP("Problem", "You do not have access to this organization. Ask one of its owners.")};
inline const ProblemCode TenantHostMismatch{
    403, "tenant.host_mismatch",
    QT_TRANSLATE_NOOP("Problem", "This address belongs to another organization.")};
inline const ProblemCode StaffRequired{403, "platform.staff_required",
                                       QT_TRANSLATE_NOOP("Problem", "Only support staff can do this.")};
inline const ProblemCode StaffElevationRequired{
    403, "platform.elevation_required",
    QT_TRANSLATE_NOOP("Problem", "Confirm your password to continue as support staff.")};
inline const ProblemCode ImpersonationRestricted{
    403, "platform.impersonation_restricted",
    QT_TRANSLATE_NOOP("Problem", "A support visit cannot do this.")};

} // namespace orgdesk::problems
