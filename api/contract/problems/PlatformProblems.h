// Refusals about plans, provisioning and the support console.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
