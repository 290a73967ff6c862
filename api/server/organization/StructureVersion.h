// The version of an organization's structure, as the ETag of its reads and the If-Match of its writes.
#pragma once

#include "api/server/http/Request.h"
#include "api/server/http/Response.h"
#include "api/server/routing/Transactions.h"

namespace orgdesk::server {

// The first step of every structure write: it takes the organization's structure lock, and refuses with 412
// if the request's If-Match is stale. It costs no round trip of its own.
void admitStructureWrite(TenantTransaction &tx, const Request &request);

// Answers `response` with its ETag, or 304 if the request's If-None-Match names that tag.
Response withStructureTag(const Response &response, const TenantTransaction &tx, const Request &request,
                          qint64 version, const QByteArray &representation);

} // namespace orgdesk::server
