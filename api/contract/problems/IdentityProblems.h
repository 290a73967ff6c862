// Refusals about accounts and signing in.
#pragma once

#include "api/contract/problems/ProblemCode.h"

namespace orgdesk::problems {

inline const ProblemCode CredentialsRefused{
    401, "identity.credentials_refused",
    QT_TRANSLATE_NOOP("Problem", "Those details do not match an account. Check them and try again.")};
inline const ProblemCode TotpRequired{
    401, "identity.totp_required",
    QT_TRANSLATE_NOOP("Problem", "Enter the code from your authenticator app, or a recovery code.")};
inline const ProblemCode TotpRefused{
    401, "identity.totp_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "That code is wrong or was already used. Wait for the next one and try again.")};
inline const ProblemCode CodeRefused{
    422, "identity.code_refused",
    QT_TRANSLATE_NOOP("Problem", "That code is wrong or no longer valid. Check it, or ask for a new one.")};

// For someone who is signed in these are 403, since a client takes 401 for the end of its session.
inline const ProblemCode PasswordRefused{
    403, "identity.password_refused", QT_TRANSLATE_NOOP("Problem", "That is not your password. Try again.")};
inline const ProblemCode ConfirmationTotpRequired{
    403, "identity.confirmation_totp_required",
    QT_TRANSLATE_NOOP("Problem", "Enter the code from your authenticator app, or a recovery code.")};
inline const ProblemCode ConfirmationTotpRefused{
    403, "identity.confirmation_totp_refused",
    QT_TRANSLATE_NOOP("Problem",
                      "That code is wrong or was already used. Wait for the next one and try again.")};

inline const ProblemCode IdentifierNotFound{
    404, "identity.identifier_not_found",
    QT_TRANSLATE_NOOP("Problem", "That email or phone is no longer on your account.")};
inline const ProblemCode IdentifierAlreadyAdded{
    409, "identity.identifier_already_added",
    QT_TRANSLATE_NOOP("Problem", "That email or phone is already on your account.")};
inline const ProblemCode IdentifierLimitReached{
    409, "identity.identifier_limit_reached",
    QT_TRANSLATE_NOOP("Problem", "An account has at most ten emails and phones. Remove one first.")};
inline const ProblemCode LastIdentifierRequired{
    409, "identity.last_identifier_required",
    QT_TRANSLATE_NOOP("Problem",
                      "You need an email or phone to sign in. Add another before you remove this one.")};
inline const ProblemCode SessionNotFound{404, "identity.session_not_found",
                                         QT_TRANSLATE_NOOP("Problem", "That session has already ended.")};
inline const ProblemCode TotpAlreadyEnrolled{
    409, "identity.totp_already_enrolled",
    QT_TRANSLATE_NOOP("Problem",
                      "Two-step sign-in is already on. Turn it off before you set up another app.")};
inline const ProblemCode TotpNotEnrolled{409, "identity.totp_not_enrolled",
                                         QT_TRANSLATE_NOOP("Problem", "Set up an authenticator app first.")};
inline const ProblemCode OwnServerOnly{
    403, "identity.own_server_only",
    QT_TRANSLATE_NOOP("Problem", "Only the app can do this, on the server that it starts itself.")};
inline const ProblemCode FirstAccountExists{
    409, "identity.first_account_exists",
    QT_TRANSLATE_NOOP("Problem", "This computer already has its first account. Sign in with it.")};
inline const ProblemCode RecoveryKeyRefused{
    422, "identity.recovery_key_refused",
    QT_TRANSLATE_NOOP("Problem", "That is not this account’s newest recovery key.")};
inline const ProblemCode MailSettingsFixed{
    409, "messaging.mail_settings_fixed",
    QT_TRANSLATE_NOOP("Problem",
                      "This server was started with mail settings. Change them where it is started.")};

} // namespace orgdesk::problems
