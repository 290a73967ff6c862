// The operating system's keychain.
#pragma once

#include "app/CredentialStore.h"

namespace orgdesk {

class Keychain : public CredentialStore
{
public:
    Reply<QString> read(const QString &serverKey) override;
    Reply<Done> write(const QString &serverKey, const QString &refreshToken) override;
};

} // namespace orgdesk
