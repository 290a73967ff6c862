// A whole invented chain, for tests that need rows in every table.
#pragma once

#include "tests/support/Caller.h"

namespace orgdesk::test {

struct DemoChain
{
    // Runs `orgdesk-server demo` with these flags, and signs its owner in.
    explicit DemoChain(TestServer &server = TestServer::shared(), const QStringList &flags = {});

    void elevateOwner() const;

    Caller owner;
    QString password;
};

} // namespace orgdesk::test
