// Makes a command safe to send again: with the same Idempotency-Key it answers as it did the first time.
#pragma once

#include "api/server/plumbing/routing/Route.h"

namespace orgdesk::server {

// Only a success is kept, so a refused command can be sent again under its key. Throws 409 if the key was
// used by someone else, on another route or with another body.
Response answerOnce(SessionTransaction &tx, const Request &request, const std::function<Response()> &command);

} // namespace orgdesk::server
