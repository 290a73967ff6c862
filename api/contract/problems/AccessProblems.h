// Refusals about roles and who has access.
#pragma once

#include "api/contract/problems/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
