#include "api/client/Failure.h"

#include "api/contract/problems/ProblemCode.h"
#include "api/contract/problems/Wording.h"

#include <QJsonArray>

namespace orgdesk {

QString FieldError::translatedMessage() const
{
    return withArguments(QCoreApplication::translate("Problem", sentence.toUtf8().constData()), arguments);
}

Failure Failure::fromProblem(int status, const QJsonObject &problem)
{
    Failure failure{.status = status,
                    .code = problem["code"].toString(),
                    .detail = problem["detail"].toString(),
                    .requestId = problem["requestId"].toString(),
                    .members = problem};
    for (const QJsonValue error : problem["errors"].toArray())
        failure.fieldErrors.append({error["field"].toString(), error["template"].toString(),
                                    error["arguments"].toVariant().toStringList()});
    return failure;
}

Failure Failure::of(const ProblemCode &problem)
{
    return {.status = problem.status(), .code = problem.code(), .detail = problem.message()};
}

Failure Failure::local(const QString &sentence)
{
    return {.kind = Kind::Local, .detail = sentence};
}

bool Failure::is(const ProblemCode &problem) const
{
    return code == problem.code();
}

QString Failure::message() const
{
    switch (kind) {
    case Kind::Offline:
        return detail.isEmpty() ? tr("The server cannot be reached. Check the connection and try again.")
                                : detail;
    case Kind::OutcomeUnknown:
        return tr("The connection was lost before the server answered, so the change may have been made. "
                  "Check the list before you try again.");
    case Kind::Certificate:
        return tr("Orgdesk did not connect, because the server's certificate cannot be trusted. %1")
            .arg(detail);
    case Kind::NotOrgdesk:
        return tr("That address answers, but not as an Orgdesk server. Check the address.");
    case Kind::Local:
        return detail;
    case Kind::Refused:
        break;
    }

    const ProblemCode *known = ProblemCode::find(code);
    const QString sentence = known ? known->translatedMessage() : detail;
    if (status != 429 || retryAfter.count() <= 0)
        return sentence;
    const int minutes = int(std::chrono::ceil<std::chrono::minutes>(retryAfter).count());
    const QString wait = minutes > 90 ? tr("You can try again in %n hour(s).", nullptr, (minutes + 59) / 60)
                                      : tr("You can try again in %n minute(s).", nullptr, minutes);
    return sentence + u' ' + wait;
}

} // namespace orgdesk
