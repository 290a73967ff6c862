#include "api/server/account/AccountModule.h"
#include "api/server/account/credentials/Accounts.h"
#include "api/server/account/credentials/Challenges.h"
#include "api/server/account/credentials/IdentityLimits.h"
#include "api/server/account/credentials/Passwords.h"
#include "api/server/account/credentials/Registration.h"
#include "api/server/account/credentials/Sessions.h"
#include "api/server/messaging/delivery/Language.h"
#include "api/server/plumbing/process/Options.h"

namespace orgdesk::server {
namespace {

Response signUp(const Services &services, Transaction &tx, const Request &request)
{
    const Fields body = request.body(
        {"identifierType", "identifier", "countryCode", "password", "displayName", "invitationToken"});
    const Identifier identifier = Identifier::readOwn(body);
    const QString password = readNewPassword(body["password"]);
    const std::optional<QString> displayName = body["displayName"].optionalText();

    limits::spendCode(tx, services, request, body, identifier, Challenge::SignUp);
    return openChallenge(tx, services.keys,
                         {.purpose = Challenge::SignUp,
                          .identifier = identifier,
                          .locale = preferredLanguage(request),
                          .passwordHash = hashPassword(password),
                          .displayName = displayName,
                          .isAdmitted = maySignUp(tx, services, identifier)});
}

Response confirmSignUp(const Services &services, Transaction &tx, const Request &request)
{
    const auto proved =
        answerChallenge(tx, services.keys, Challenge::SignUp, request, request.body({"challengeId", "code"}));
    // The invitation may have been revoked since the code was sent.
    if (!proved || !maySignUp(tx, services, proved->identifier))
        return wrongCode();

    createAccount(tx,
                  {proved->identifier, proved->passwordHash.value(), proved->displayName, proved->locale});
    if (services.settings.isOn(options::FirstAccountIsStaff))
        tx.enqueue("SELECT identity.make_first_account_staff()");
    return startSession(tx, request, services);
}

// No code could reach the first person on the app's own server, and there is nobody to read one out to them.
Response createFirstAccount(const Services &services, Transaction &tx, const Request &request)
{
    const Fields body =
        request.body({"identifierType", "identifier", "countryCode", "password", "displayName"});
    const Identifier identifier = Identifier::readOwn(body);
    const QString password = readNewPassword(body["password"]);
    // Any page in a browser on this computer can post here, and only browsers send Origin.
    if (!services.settings.isOn(options::FirstAccountIsStaff) || request.headers.contains("origin"))
        throw Problem(problems::OwnServerOnly);
    if (!tx.query("SELECT identity.has_no_accounts()").one().boolean())
        throw Problem(problems::FirstAccountExists);

    createAccount(tx, {identifier, hashPassword(password), body["displayName"].optionalText(),
                       preferredLanguage(request)});
    if (!tx.query("SELECT identity.make_first_account_staff()").one().boolean())
        throw Problem(problems::FirstAccountExists);
    return startSession(tx, request, services);
}

} // namespace

void addSignUpRoutes(RouteTable &routes, const Services &services)
{
    // An option that is not valid must stop the start, and not the first request.
    isRegistrationOpen(services.settings, {});
    allowedDomains(services.settings);

    routes.addPublic({.method = "POST", .path = "/first-account", .lane = Lane::Hashing},
                     std::bind_front(createFirstAccount, std::cref(services)));
    routes.addPublic({.method = "POST", .path = "/sign-ups", .lane = Lane::Hashing},
                     std::bind_front(signUp, std::cref(services)));
    routes.addPublic({.method = "POST", .path = "/sign-up-confirmations"},
                     std::bind_front(confirmSignUp, std::cref(services)));
}

} // namespace orgdesk::server
