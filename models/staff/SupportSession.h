// The Support window's view of a server: a client that names no tenant, and news that something changed.
#pragma once

#include "api/client/ApiClient.h"

namespace orgdesk {

class Account;

class SupportSession : public QObject
{
    Q_OBJECT

public:
    // The account must outlive the session.
    explicit SupportSession(Account &account);

    Account &account() const { return m_account; }
    ApiClient &client() { return m_client; }

    // Calls `reload` after each command and each announce(), for as long as `context` lives.
    void watch(const QObject *context, std::function<void()> reload);
    void announce() { emit changed(); }

signals:
    void changed();

private:
    Account &m_account;
    ApiClient m_client;
};

} // namespace orgdesk
