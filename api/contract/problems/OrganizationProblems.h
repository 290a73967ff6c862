// Refusals about an organization's profile and structure.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
