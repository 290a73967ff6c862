// Strict readers for a scope, as a body or a query gives it.
#pragma once

#include "api/contract/team/Offer.h"
#include "api/server/plumbing/http/Request.h"

namespace orgdesk::server {

// {kind, id?, includeDescendants?}
Scope readScope(const Field &field);

// scopeKind, scopeId and includeDescendants.
Scope readScopeQuery(const Request &request);

// From an object of roleId, scope and endsOn.
Offer readOffer(const Fields &fields);

} // namespace orgdesk::server
