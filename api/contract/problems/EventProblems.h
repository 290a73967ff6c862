// Refusals about events, webhooks and API keys.
#pragma once

#include "api/contract/ProblemCode.h"

namespace orgdesk::problems {} // namespace orgdesk::problems
