#include "api/server/account/credentials/Accounts.h"

namespace orgdesk::server {

IdentityId createAccount(Transaction &tx, const NewAccount &account)
{
    const auto id = IdentityId::random();
    tx.enqueue("SELECT identity.act_as($1)", {id});
    tx.enqueue("INSERT INTO identity.identities (id, display_name, locale) VALUES ($1, $2, $3)",
               {id, account.displayName, account.locale});
    tx.enqueue("INSERT INTO identity.passwords (identity_id, hash) VALUES ($1, $2)",
               {id, account.passwordHash});
    tx.query(R"(INSERT INTO identity.login_identifiers (identity_id, identifier_type, normalized_value)
                VALUES ($1, $2, $3))",
             {id, account.identifier.typeName(), account.identifier.value()});
    return id;
}

} // namespace orgdesk::server
