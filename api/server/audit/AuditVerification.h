// `audit verify`: follows every hash chain, and names the first record of each that is altered or missing.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

// Prints what it finds. Answers the exit status: 0 if every chain is whole.
int verifyAuditChains(const Services &services);

} // namespace orgdesk::server
