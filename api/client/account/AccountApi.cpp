#include "api/client/account/AccountApi.h"

#include "api/client/ApiClient.h"
#include "api/client/session/SessionApi.h"

namespace orgdesk {
namespace {

Reply<ChallengeId> askForCode(ApiClient &client, ApiRequest request, const QString &identifier)
{
    request.json({{"identifierType", SessionApi::identifierType(identifier)}, {"identifier", identifier}});
    return client.send(request.changes(Topic::Nothing)).map([](const ApiResponse &response) {
        return ChallengeId::fromJson(response.data().value("challengeId"));
    });
}

QStringList recoveryCodesIn(const ApiResponse &response)
{
    return response.data().value("recoveryCodes").toVariant().toStringList();
}

} // namespace

Reply<AccountDetails> AccountApi::details() const
{
    return m_client.one<AccountDetails>(ApiRequest::get("/account"));
}

Reply<Done> AccountApi::rename(const QString &displayName) const
{
    return m_client.run(ApiRequest::patch("/account").json({{"displayName", displayName}}));
}

Reply<ChallengeId> AccountApi::addAddress(const QString &identifier) const
{
    return askForCode(m_client, ApiRequest::post("/account/identifier-additions"), identifier);
}

Reply<Done> AccountApi::confirmAddress(ChallengeId challenge, const QString &code) const
{
    return m_client.run(ApiRequest::post("/account/identifier-confirmations")
                            .json({{"challengeId", challenge.toJson()}, {"code", code}}));
}

Reply<Done> AccountApi::removeAddress(IdentifierId id) const
{
    return m_client.run(ApiRequest::remove("/account/identifiers/%1", id));
}

Reply<Done> AccountApi::changePassword(const QString &current, const QString &replacement) const
{
    return m_client.run(ApiRequest::post("/account/password-changes")
                            .json({{"currentPassword", current}, {"newPassword", replacement}}));
}

Reply<ChallengeId> AccountApi::requestPasswordReset(const QString &identifier) const
{
    return askForCode(m_client, ApiRequest::post("/password-resets").anonymous(), identifier);
}

Reply<Done> AccountApi::resetPassword(ChallengeId challenge, const QString &code,
                                      const QString &password) const
{
    return m_client.run(
        ApiRequest::post("/password-reset-confirmations")
            .json({{"challengeId", challenge.toJson()}, {"code", code}, {"password", password}})
            .anonymous());
}

Reply<TotpEnrolment> AccountApi::beginTotp() const
{
    return m_client.one<TotpEnrolment>(ApiRequest::post("/account/totp-enrolments").changes(Topic::Nothing));
}

Reply<QStringList> AccountApi::confirmTotp(const QString &code) const
{
    return m_client.send(ApiRequest::post("/account/totp-confirmations").json({{"totpCode", code}}))
        .map(&recoveryCodesIn);
}

Reply<QStringList> AccountApi::renewRecoveryCodes() const
{
    return m_client.send(ApiRequest::post("/account/recovery-codes")).map(&recoveryCodesIn);
}

Reply<Done> AccountApi::removeTotp() const
{
    return m_client.run(ApiRequest::remove("/account/totp"));
}

Reply<QList<AccountSession>> AccountApi::sessions() const
{
    return m_client.everyPage<AccountSession>(ApiRequest::get("/sessions"));
}

Reply<Done> AccountApi::endSession(SessionId id) const
{
    return m_client.run(ApiRequest::remove("/sessions/%1", id));
}

Reply<Done> AccountApi::endOtherSessions() const
{
    return m_client.run(ApiRequest::remove("/sessions"));
}

Reply<Done> AccountApi::leave(OrganizationId organization) const
{
    return m_client.run(
        ApiRequest::post("/membership/termination").header("X-Organization-Id", organization.toString()));
}

} // namespace orgdesk
