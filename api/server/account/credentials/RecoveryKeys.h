// A key on paper that resets a password, on the app's own server, where no code may be able to arrive.
#pragma once

#include "api/server/plumbing/routing/Module.h"

namespace orgdesk::server {

// Each is about the person whom the transaction acts as.

// Replaces the earlier one. Only its digest is kept, and at 118 bits it needs no limit on guessing.
QString renewRecoveryKey(Transaction &tx, const Keys &keys, IdentityId person);

bool isOwnRecoveryKey(Transaction &tx, const Keys &keys, IdentityId person, const QString &typed);

// Nobody can read a code to staff of the app's own server, so they get a key when they sign in without one.
std::optional<QString> recoveryKeyDue(Transaction &tx, const Services &services, IdentityId person);

} // namespace orgdesk::server
