// The caller's own account, and the way back into one whose password is forgotten.
#pragma once

#include "api/client/Reply.h"
#include "api/contract/account/AccountDetails.h"

namespace orgdesk {

class ApiClient;

class AccountApi
{
public:
    explicit AccountApi(ApiClient &client) : m_client(client) {}

    Reply<AccountDetails> details() const;
    Reply<Done> rename(const QString &displayName) const;

    Reply<ChallengeId> addAddress(const QString &identifier) const;
    Reply<Done> confirmAddress(ChallengeId challenge, const QString &code) const;
    Reply<Done> removeAddress(IdentifierId id) const;

    Reply<Done> changePassword(const QString &current, const QString &replacement) const;
    Reply<ChallengeId> requestPasswordReset(const QString &identifier) const;
    Reply<Done> resetPassword(ChallengeId challenge, const QString &code, const QString &password) const;

    Reply<TotpEnrolment> beginTotp() const;
    // These two answer the recovery codes.
    Reply<QStringList> confirmTotp(const QString &code) const;
    Reply<QStringList> renewRecoveryCodes() const;
    Reply<Done> removeTotp() const;

    Reply<QList<AccountSession>> sessions() const;
    Reply<Done> endSession(SessionId id) const;
    Reply<Done> endOtherSessions() const;

    Reply<Done> leave(OrganizationId organization) const;

private:
    ApiClient &m_client;
};

} // namespace orgdesk
