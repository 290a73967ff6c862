// Making an account: all that other modules need of one.
#pragma once

#include "api/server/messaging/address/Identifier.h"
#include "api/server/plumbing/postgres/Transaction.h"

namespace orgdesk::server {

struct NewAccount
{
    Identifier identifier; // taken as proved
    QString passwordHash;  // from hashPassword()
    std::optional<QString> displayName = {};
    QString locale = "en";
};

// Argon2id. It is slow on purpose: a route that calls it belongs in Lane::Hashing.
QString hashPassword(const QString &password);

// The rest of the transaction acts as the new person. It works as the runtime or the owner role.
IdentityId createAccount(Transaction &tx, const NewAccount &account);

} // namespace orgdesk::server
