// Which members a request asks for. The list and its export share it.
#pragma once

#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/routing/Transactions.h"

namespace orgdesk::server {

inline const QStringList MemberFilters{"status", "q", "roleId", "scope"};

// A condition on `identity.memberships m`. `bind` takes a value and answers its placeholder, such as $2.
QByteArray memberCondition(TenantTransaction &tx, const Request &request,
                           const std::function<QByteArray(Parameter)> &bind);

} // namespace orgdesk::server
