// The one way to the rules for codes and authenticators, so that no handler knows where they come from.
#pragma once

#include "api/contract/SignInPolicy.h"
#include "api/server/plumbing/postgres/Transaction.h"

namespace orgdesk::server {

// The strictest of the policies of the organizations that a person is active in. Someone in none, and a null
// id, get the default.
SignInPolicy signInPolicyFor(Transaction &tx, IdentityId person);

} // namespace orgdesk::server
