// A code sent to an email or a phone, which proves that the caller reads what arrives there.
#pragma once

#include "api/server/messaging/address/Identifier.h"
#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

struct Challenge
{
    static constexpr auto SignUp = "sign_up";
    static constexpr auto PasswordReset = "password_reset";
    static constexpr auto AddIdentifier = "add_identifier";

    const char *purpose;
    Identifier identifier;
    IdentityId person = {}; // whose policy applies
    QString locale = "en";

    // Kept for a sign-up until it is confirmed.
    std::optional<QString> passwordHash = {};
    std::optional<QString> displayName = {};

    bool isAdmitted = true; // otherwise no code is sent, and none will do
};

// Queues the code, and answers 202 with the challenge's id, whether or not the address has an account.
Response openChallenge(Transaction &tx, const Keys &keys, const Challenge &challenge);

// Reads challengeId and code. If it is empty, answer with wrongCode(), so that the attempt counts.
std::optional<Challenge> answerChallenge(Transaction &tx, const Keys &keys, const char *purpose,
                                         const Request &request, const Fields &body);
Response wrongCode();

} // namespace orgdesk::server
