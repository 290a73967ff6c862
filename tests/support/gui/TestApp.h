// The real application, signed in to a test server. Its windows close with it.
#pragma once

#include "app/Application.h"
#include "models/session/Account.h"
#include "models/session/TenantSession.h"
#include "tests/support/Caller.h"
#include "ui/shell/OrganizationWindow.h"

namespace orgdesk::test {

// A test must not touch the user's keychain. What this one holds lasts until a fresh start.
class KeychainInMemory : public CredentialStore
{
public:
    static inline QHash<QString, QString> tokens;
    // How many of the next reads and writes it refuses, as a locked keychain does.
    static inline int refusals = 0;

    Reply<QString> read(const QString &serverKey) override;
    Reply<Done> write(const QString &serverKey, const QString &refreshToken) override;
};

// It is the Desktop that a feature's windows ask for.
class TestApp : public Application
{
public:
    // A restart keeps the settings, the offline cache and the keychain of the app before it.
    enum Start { Fresh, Restart };

    // Unless it is given a keychain, it has one in memory.
    explicit TestApp(Start start = Fresh, std::unique_ptr<CredentialStore> keychain = {});

    // The caller's account, in a session of its own.
    Account &signIn(const Caller &person);
    // The window of the caller's organization at 1280 by 720, once it shows that page.
    OrganizationWindow *open(const Caller &member, PageId page = PageId::Overview);

private:
    QHash<QString, Account *> m_signedIn;
};

} // namespace orgdesk::test
