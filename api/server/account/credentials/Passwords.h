// Reading, checking and replacing a password. Accounts.h has hashPassword().
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

// Throws a 400 for one that is too short or too easily guessed.
QString readNewPassword(const Field &field);

// Whether this is the password of the person whom the transaction acts as. It takes as long when there is
// none.
bool isOwnPassword(Transaction &tx, const QString &password);

// The same for someone signed in, within the limit on guessing. Throws a 403 that names the field.
void requireOwnPassword(SessionTransaction &tx, const Request &request, const Field &field);

// The database then ends the person's other sessions, and tells them.
void replaceOwnPassword(Transaction &tx, const QString &password);

} // namespace orgdesk::server
