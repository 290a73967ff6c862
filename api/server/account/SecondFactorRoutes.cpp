#include "api/contract/problems/IdentityProblems.h"
#include "api/server/account/AccountModule.h"
#include "api/server/account/credentials/Codes.h"
#include "api/server/account/credentials/IdentityLimits.h"
#include "api/server/account/credentials/SecondFactor.h"

namespace orgdesk::server {
namespace {

Response beginTotpSetUp(const Services &services, SessionTransaction &tx, const Request &)
{
    SecondFactor factor(tx, services, tx.identityId());
    if (factor.isOn())
        throw Problem(problems::TotpAlreadyEnrolled);

    const Totp totp = factor.beginSetUp();
    const QString link = totp.link(tx.query(R"(SELECT normalized_value FROM identity.login_identifiers
                                               WHERE identity_id = $1 ORDER BY verified_at LIMIT 1)",
                                            {tx.identityId()})
                                       .one()
                                       .text());
    return Response::created(QJsonObject{{"secret", totp.secretInBase32()},
                                         {"algorithm", totp.algorithm},
                                         {"digits", totp.digits},
                                         {"periodSeconds", totp.periodSeconds},
                                         {"uri", link},
                                         {"qrCode", QJsonArray::fromStringList(qrCodeRows(link))}});
}

Response newRecoveryCodes(SecondFactor &factor)
{
    return Response::created(
        QJsonObject{{"recoveryCodes", QJsonArray::fromStringList(factor.renewRecoveryCodes())}});
}

Response finishTotpSetUp(const Services &services, SessionTransaction &tx, const Request &request)
{
    const QString code = readCode(request.body({"totpCode"})["totpCode"]);
    SecondFactor factor(tx, services, tx.identityId());
    if (!factor.isBeingSetUp())
        throw Problem(factor.isOn() ? problems::TotpAlreadyEnrolled : problems::TotpNotEnrolled);
    if (!limits::secondFactor(tx, request, tx.identityId()).attempt([&] { return factor.finishSetUp(code); }))
        throw Problem(problems::ConfirmationTotpRefused)
            .withField("totpCode", problems::ConfirmationTotpRefused.message());
    return newRecoveryCodes(factor);
}

Response replaceRecoveryCodes(const Services &services, SessionTransaction &tx, const Request &)
{
    SecondFactor factor(tx, services, tx.identityId());
    if (!factor.isOn())
        throw Problem(problems::TotpNotEnrolled);
    return newRecoveryCodes(factor);
}

Response turnTotpOff(SessionTransaction &tx, const Request &)
{
    tx.enqueue("DELETE FROM identity.totp_authenticators WHERE identity_id = $1", {tx.identityId()});
    return Response::empty();
}

} // namespace

void addSecondFactorRoutes(RouteTable &routes, const Services &services)
{
    routes.addSession({.method = "POST", .path = "/account/totp-enrolments", .elevated = true},
                      std::bind_front(beginTotpSetUp, std::cref(services)));
    routes.addSession({.method = "POST", .path = "/account/totp-confirmations"},
                      std::bind_front(finishTotpSetUp, std::cref(services)));
    routes.addSession({.method = "POST", .path = "/account/recovery-codes", .elevated = true},
                      std::bind_front(replaceRecoveryCodes, std::cref(services)));
    routes.addSession({.method = "DELETE", .path = "/account/totp", .elevated = true}, turnTotpOff);
}

} // namespace orgdesk::server
