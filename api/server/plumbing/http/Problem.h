// A refusal on its way to the caller. Throwing one rolls the transaction back.
#pragma once

#include "api/contract/problems/FoundationProblems.h"

#include <QJsonArray>
#include <QJsonObject>

#include <chrono>
#include <exception>
#include <optional>

namespace orgdesk::server {

class Problem : public std::exception
{
public:
    // `detail` replaces the code's own message with a more exact English sentence.
    explicit Problem(const ProblemCode &code, const QString &detail = {});

    // 400, with the fault beside its field. The sentence has %1 and so on for the arguments.
    static Problem invalid(const QString &field, const QString &sentence, const QStringList &arguments = {});

    Problem withField(const QString &field, const QString &sentence, const QStringList &arguments = {}) const;
    Problem withMember(const QString &name, const QJsonValue &value) const;
    Problem withRetryAfter(std::chrono::seconds wait) const;

    // Has the route's `denial` recorded with this reason, after the rollback.
    Problem asDenial(const QString &reason) const;

    const ProblemCode &code() const { return *m_code; }
    std::optional<std::chrono::seconds> retryAfter() const { return m_retryAfter; }
    QString denialReason() const { return m_denialReason; }
    QJsonObject toJson(const QString &requestId) const;
    const char *what() const noexcept override { return m_detail.constData(); }

private:
    const ProblemCode *m_code;
    QByteArray m_detail;
    QJsonArray m_errors;
    QJsonObject m_members;
    std::optional<std::chrono::seconds> m_retryAfter;
    QString m_denialReason;
};

} // namespace orgdesk::server
