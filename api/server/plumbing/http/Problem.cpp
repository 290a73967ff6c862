#include "api/server/plumbing/http/Problem.h"

#include "api/contract/problems/Wording.h"
#include "api/server/plumbing/http/WireFormat.h"

namespace orgdesk::server {

Problem::Problem(const ProblemCode &code, const QString &detail)
    : m_code(&code), m_detail((detail.isEmpty() ? code.message() : detail).toUtf8())
{}

Problem Problem::invalid(const QString &field, const QString &sentence, const QStringList &arguments)
{
    return Problem(problems::ValidationFailed, field + ": " + withArguments(sentence, arguments))
        .withField(field, sentence, arguments);
}

Problem Problem::withField(const QString &field, const QString &sentence, const QStringList &arguments) const
{
    Problem problem = *this;
    problem.m_errors.append(QJsonObject{{"field", field},
                                        {"message", withArguments(sentence, arguments)},
                                        {"template", sentence},
                                        {"arguments", QJsonArray::fromStringList(arguments)}});
    return problem;
}

Problem Problem::withMember(const QString &name, const QJsonValue &value) const
{
    Problem problem = *this;
    problem.m_members.insert(name, value);
    return problem;
}

Problem Problem::withRetryAfter(std::chrono::seconds wait) const
{
    Problem problem = *this;
    problem.m_retryAfter = std::max(wait, std::chrono::seconds(1));
    return problem;
}

Problem Problem::asDenial(const QString &reason) const
{
    Problem problem = *this;
    problem.m_denialReason = reason;
    return problem;
}

QJsonObject Problem::toJson(const QString &requestId) const
{
    QJsonObject json = m_members;
    json.insert("type", "urn:orgdesk:problem:" + m_code->code());
    json.insert("title", QString::fromLatin1(reasonPhrase(m_code->status())));
    json.insert("status", m_code->status());
    json.insert("detail", QString::fromUtf8(m_detail));
    json.insert("code", m_code->code());
    json.insert("requestId", requestId);
    if (!m_errors.isEmpty())
        json.insert("errors", m_errors);
    return json;
}

} // namespace orgdesk::server
