#include "api/server/plumbing/routing/Idempotency.h"

#include "api/server/plumbing/security/Secrets.h"

namespace orgdesk::server {
namespace {

constexpr qsizetype MaxIdempotencyKeyLength = 255;

// Parsing sorts the fields and drops the white space, so that only the values count.
QByteArray fingerprintOf(const Request &request)
{
    const QByteArray body = Json(QJsonDocument::fromJson(request.rawBody).object()).bytes();
    return sha256(request.path + '\n' + body);
}

} // namespace

Response answerOnce(SessionTransaction &tx, const Request &request, const std::function<Response()> &command)
{
    const QString key = request.headerValue("Idempotency-Key").text(MaxIdempotencyKeyLength);
    const QByteArray fingerprint = fingerprintOf(request);

    const Rows earlier =
        tx.query("SELECT status, answer FROM platform.reserve_idempotency_key($1, $2)", {key, fingerprint});
    if (const auto row = earlier.first()) {
        // The fields were checked the first time; reading them tells the guard that the body is wanted.
        request.body(QJsonDocument::fromJson(request.rawBody).object().keys());
        const int status = int(row->integer("status"));
        return row->isNull("answer") ? Response::empty(status) : Response::json(status, row->json("answer"));
    }

    Response response = command();
    if (!response.problem()) {
        tx.enqueue("SELECT platform.keep_idempotent_answer($1, $2, $3, $4)",
                   {key, fingerprint, response.status(), response.data()});
    }
    return response;
}

} // namespace orgdesk::server
