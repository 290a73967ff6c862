#include "api/server/account/credentials/SignInPolicies.h"

namespace orgdesk::server {

SignInPolicy signInPolicyFor(Transaction &tx, IdentityId person)
{
    std::optional<SignInPolicy> strictest;
    for (const Row &row : tx.query("SELECT identity.sign_in_policies_of($1)", {person})) {
        const SignInPolicy policy = SignInPolicy::fromJson(row.json().toObject()).value_or(SignInPolicy());
        strictest = strictest ? strictest->tightenedBy(policy) : policy;
    }
    return strictest.value_or(SignInPolicy());
}

} // namespace orgdesk::server
