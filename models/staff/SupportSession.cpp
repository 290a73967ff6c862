#include "models/staff/SupportSession.h"

#include "models/session/Account.h"

namespace orgdesk {

SupportSession::SupportSession(Account &account) : m_account(account), m_client(account.connection())
{
    connect(&m_client, &ApiClient::changed, this, &SupportSession::changed);
}

void SupportSession::watch(const QObject *context, std::function<void()> reload)
{
    connect(this, &SupportSession::changed, context, std::move(reload));
}

} // namespace orgdesk

#include "moc_SupportSession.cpp"
