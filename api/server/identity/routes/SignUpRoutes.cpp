#include "api/server/identity/Accounts.h"
#include "api/server/identity/Challenges.h"
#include "api/server/identity/IdentityLimits.h"
#include "api/server/identity/Passwords.h"
#include "api/server/identity/Sessions.h"
#include "api/server/identity/routes/IdentityRoutes.h"
#include "api/server/messaging/Language.h"
#include "api/server/runtime/Options.h"

namespace orgdesk::server {
namespace {

Response signUp(const Services &services, Transaction &tx, const Request &request)
{
    const Fields body =
        request.body({"identifierType", "identifier", "countryCode", "password", "displayName"});
    const Identifier identifier = Identifier::readOwn(body);
    const QString password = readNewPassword(body["password"]);
    const std::optional<QString> displayName = body["displayName"].optionalText();

    limits::spendCode(services, request, identifier, Challenge::SignUp);
    return openChallenge(tx, services.keys,
                         {.purpose = Challenge::SignUp,
                          .identifier = identifier,
                          .locale = preferredLanguage(request),
                          .passwordHash = hashPassword(password),
                          .displayName = displayName});
}

Response confirmSignUp(const Services &services, Transaction &tx, const Request &request)
{
    const auto proved =
        answerChallenge(tx, services.keys, Challenge::SignUp, request.body({"challengeId", "code"}));
    if (!proved)
        return wrongCode();

    createAccount(tx,
                  {proved->identifier, proved->passwordHash.value(), proved->displayName, proved->locale});
    if (services.settings.isOn(options::FirstAccountIsStaff))
        tx.enqueue("SELECT identity.make_first_account_staff()");
    return startSession(tx, request, services);
}

} // namespace

void addSignUpRoutes(RouteTable &routes, const Services &services)
{
    routes.addPublic(
        {.method = "POST", .path = "/sign-ups", .lane = Lane::Hashing, .addressLimit = limits::AsksForCode},
        std::bind_front(signUp, std::cref(services)));
    routes.addPublic(
        {.method = "POST", .path = "/sign-up-confirmations", .addressLimit = limits::AnswersCode},
        std::bind_front(confirmSignUp, std::cref(services)));
}

} // namespace orgdesk::server
