// Refusals about imported files.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
