// A person's authenticator app, which tells the time by the test server's clock.
#pragma once

#include "api/server/account/credentials/Totp.h"
#include "tests/support/Caller.h"

namespace orgdesk::test {

class Authenticator
{
public:
    // From an otpauth link, as if its QR code had been scanned.
    explicit Authenticator(const QString &link, TestServer &server = TestServer::shared());

    // Turns two-step sign-in on for the person.
    static Authenticator enrol(const Caller &person);

    QString code() const;

    // Moves the clock on first, so that the code is one that has not been used.
    QString nextCode() const;

    server::Totp totp;
    QStringList recoveryCodes;

private:
    TestServer *m_server;
};

} // namespace orgdesk::test
