#include "api/server/account/credentials/RecoveryKeys.h"

#include "api/server/account/credentials/Codes.h"
#include "api/server/plumbing/process/Options.h"

namespace orgdesk::server {

QString renewRecoveryKey(Transaction &tx, const Keys &keys, IdentityId person)
{
    QStringList groups;
    while (groups.size() < 6)
        groups.append(randomCode(PaperAlphabet, 4));
    tx.enqueue(
        "INSERT INTO identity.recovery_keys VALUES ($1, $2) ON CONFLICT (identity_id) DO UPDATE SET digest = $2",
        {person, codeDigest(keys, person.uuid(), groups.join(QString()))});
    return groups.join('-');
}

bool isOwnRecoveryKey(Transaction &tx, const Keys &keys, IdentityId person, const QString &typed)
{
    return !tx.query("SELECT FROM identity.recovery_keys WHERE identity_id = $1 AND digest = $2 FOR UPDATE",
                     {person, codeDigest(keys, person.uuid(), typed)})
                .isEmpty();
}

std::optional<QString> recoveryKeyDue(Transaction &tx, const Services &services, IdentityId person)
{
    if (!services.settings.isOn(options::FirstAccountIsStaff)
        || !tx.query("SELECT platform.is_staff() AND NOT EXISTS (SELECT FROM identity.recovery_keys)")
                .one()
                .boolean())
        return std::nullopt;
    return renewRecoveryKey(tx, services.keys, person);
}

} // namespace orgdesk::server
