// The version of an organization's structure, as the ETag of its reads and the If-Match of its writes.
#pragma once

#include "api/server/plumbing/http/Request.h"
#include "api/server/plumbing/http/Response.h"
#include "api/server/plumbing/routing/Transactions.h"

namespace orgdesk::server {

// A subquery for the statement that reads what the version describes, so that the two agree.
inline constexpr auto SelectStructureVersion =
    "(SELECT version FROM organization.structure_versions "
    "WHERE organization_id = (SELECT identity.current_organization_id()))";

// The first step of every structure write: it takes the organization's structure lock, and refuses with 412
// if the request's If-Match is stale. It costs no round trip of its own.
void admitStructureWrite(TenantTransaction &tx, const Request &request);

// Answers `response` with its ETag, or 304 if the request's If-None-Match names that tag.
Response withStructureTag(const Response &response, const TenantTransaction &tx, const Request &request,
                          qint64 version, const QByteArray &representation);

// Answers the JSON `item` of the one row in `from`, with an ETag that a write can send as If-Match; else 404.
Response readTagged(TenantTransaction &tx, const Request &request, const QByteArray &item,
                    const QByteArray &from, Parameters parameters);

} // namespace orgdesk::server
