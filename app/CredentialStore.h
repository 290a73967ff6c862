// Where a refresh token waits between runs. Nothing else is stored, and never in a file of the app's own.
#pragma once

#include "api/client/Reply.h"

namespace orgdesk {

class CredentialStore
{
public:
    virtual ~CredentialStore() = default;

    // An empty token when none is stored.
    virtual Reply<QString> read(const QString &serverKey) = 0;
    // An empty token removes the one that is stored.
    virtual Reply<Done> write(const QString &serverKey, const QString &refreshToken) = 0;
};

} // namespace orgdesk
