#include "api/server/account/credentials/Challenges.h"

#include "api/contract/problems/IdentityProblems.h"
#include "api/server/account/credentials/Codes.h"
#include "api/server/account/credentials/IdentityLimits.h"
#include "api/server/account/credentials/SignInPolicies.h"
#include "api/server/messaging/Outbox.h"

namespace orgdesk::server {

Response openChallenge(Transaction &tx, const Keys &keys, const Challenge &challenge)
{
    const SignInPolicy policy = signInPolicyFor(tx, challenge.person);
    const auto id = AnyId::random();
    const QString code = randomCode(u"0123456789", policy.codeLength);
    tx.enqueue("SELECT identity.open_challenge($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
               {id, challenge.purpose, challenge.identifier.typeName(), challenge.identifier.value(),
                challenge.locale, codeDigest(keys, id.uuid(), code), sealForMessage(keys, id.uuid(), code),
                policy.codeAttempts, policy.codeLifetimeMinutes * 60, challenge.passwordHash,
                challenge.displayName, challenge.isAdmitted});
    return Response::json(202, QJsonObject{{"challengeId", id.toString()}});
}

std::optional<Challenge> answerChallenge(Transaction &tx, const Keys &keys, const char *purpose,
                                         const Request &request, const Fields &body)
{
    const auto id = body["challengeId"].id<AnyId>();
    const QByteArray digest = codeDigest(keys, id.uuid(), readCode(body["code"]));
    PostgresCounters counters(tx);
    const auto wrongFromAddress = CounterKey::ofAddress("wrong-code", request.address);
    counters.requireRoom(wrongFromAddress, limits::WrongCodesFromAddress);
    const auto row =
        tx.query("SELECT * FROM identity.answer_challenge($1, $2, $3)", {id, purpose, digest}).first();
    if (!row) {
        counters.hit(wrongFromAddress, limits::WrongCodesFromAddress.window);
        return std::nullopt;
    }

    const auto optionalText = [&row](const char *column) {
        return row->isNull(column) ? std::nullopt : std::optional(row->text(column));
    };
    return Challenge{.purpose = purpose,
                     .identifier = Identifier::stored(row->text("normalized_value")),
                     .person = row->id<IdentityId>("identity_id"),
                     .locale = row->text("locale"),
                     .passwordHash = optionalText("password_hash"),
                     .displayName = optionalText("display_name")};
}

Response wrongCode()
{
    return Response::refusal(
        Problem(problems::CodeRefused).withField("code", problems::CodeRefused.message()));
}

} // namespace orgdesk::server
