// Refusals about members and invitations.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
