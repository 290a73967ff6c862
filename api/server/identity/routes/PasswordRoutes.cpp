#include "api/server/identity/Challenges.h"
#include "api/server/identity/IdentityLimits.h"
#include "api/server/identity/Passwords.h"
#include "api/server/identity/routes/IdentityRoutes.h"
#include "api/server/messaging/Language.h"

namespace orgdesk::server {
namespace {

Response requestPasswordReset(const Services &services, Transaction &tx, const Request &request)
{
    const Identifier identifier =
        Identifier::readOwn(request.body({"identifierType", "identifier", "countryCode"}));
    limits::spendCode(services, request, identifier, Challenge::PasswordReset);
    const auto person =
        tx.query("SELECT identity.find_account($1)", {identifier.value()}).one().id<IdentityId>();
    return openChallenge(tx, services.keys,
                         {Challenge::PasswordReset, identifier, person, preferredLanguage(request)});
}

// It starts no session: a mailbox alone must not get past a second factor.
Response confirmPasswordReset(const Services &services, Transaction &tx, const Request &request)
{
    const Fields body = request.body({"challengeId", "code", "password"});
    const QString password = readNewPassword(body["password"]);
    const auto proved = answerChallenge(tx, services.keys, Challenge::PasswordReset, body);
    if (!proved)
        return wrongCode();

    tx.enqueue("SELECT identity.act_as($1)", {proved->person});
    replaceOwnPassword(tx, password);
    limits::signIn(services, request, proved->identifier).lift();
    return Response::empty();
}

Response changePassword(const Services &services, SessionTransaction &tx, const Request &request)
{
    const Fields body = request.body({"currentPassword", "newPassword"});
    const QString password = readNewPassword(body["newPassword"]);
    requireOwnPassword(tx, request, services, body["currentPassword"]);
    replaceOwnPassword(tx, password);
    return Response::empty();
}

} // namespace

void addPasswordRoutes(RouteTable &routes, const Services &services)
{
    routes.addPublic({.method = "POST", .path = "/password-resets", .addressLimit = limits::AsksForCode},
                     std::bind_front(requestPasswordReset, std::cref(services)));
    routes.addPublic({.method = "POST",
                      .path = "/password-reset-confirmations",
                      .lane = Lane::Hashing,
                      .addressLimit = limits::AnswersCode},
                     std::bind_front(confirmPasswordReset, std::cref(services)));
    routes.addSession({.method = "POST", .path = "/account/password-changes", .lane = Lane::Hashing},
                      std::bind_front(changePassword, std::cref(services)));
}

} // namespace orgdesk::server
