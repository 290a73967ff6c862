// The servers that the start window can lead to.
#pragma once

#include "api/client/Reply.h"

#include <QUrl>

namespace orgdesk {

class Account;

class ServerDirectory
{
public:
    struct Entry
    {
        QUrl url;
        QString person;        // Who is signed in there, if anyone.
        bool isPreset = false; // Named by whoever installed the app, so it cannot be forgotten.
    };

    virtual ~ServerDirectory() = default;

    // The preset one, then those that the user has connected to, without the local one.
    virtual QList<Entry> knownServers() const = 0;
    virtual void forgetServer(const QUrl &url) = 0;
    // False when the app was installed without the server.
    virtual bool hasLocalServer() const = 0;

    // Each answers the server's account, already signed in if its session was remembered.
    virtual Reply<Account *> useThisComputer() = 0;
    virtual Reply<Account *> connectTo(const QUrl &url) = 0;
    // Its session is remembered, but the keychain would not give it.
    virtual bool awaitsKeychain(const Account &account) const = 0;
};

} // namespace orgdesk
