// Refusals about accounts and signing in.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {

inline const ProblemCode CredentialsRefused{
    401, "identity.credentials_refused",
    QT_TRANSLATE_NOOP("Problem", "Those details do not match an account. Check them and try again.")};

} // namespace orgdesk::problems
